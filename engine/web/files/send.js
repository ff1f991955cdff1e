// The device's share sheet. It can throw, and MicroPython cannot catch that.
Object.assign(surefootHost, {
  // Not in a frame without leave to use it, nor for the address of a file.
  hasSheet: (url) => !!navigator.canShare?.({ url }),

  openSheet: (text, url, done) =>
    void navigator.share(text ? { text, url } : { url }).then(() => done(""), (error) => done(error.name)),
});
