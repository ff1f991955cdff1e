{
  // Other browsers decide in silence. Firefox would put a question to the player, and it clears nothing for its age.
  let mayAsk = !navigator.userAgent.includes("Firefox/");

  surefootHost.askToPersist = () => {
    if (mayAsk) navigator.storage?.persist().catch(() => {}); // there is no `storage` without HTTPS
    mayAsk = false;
  };
}
