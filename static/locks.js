// A tab holds a Web Lock for each saved game that it is playing. The browser lets go of them when the tab closes.
// Without Web Locks, as over plain HTTP, asking gets no answer, so a game is a tab's own only once it moves in it.
const locks = new Map();

function request(name, options, granted) {
  locks.get(name)?.release();
  const lock = { held: !!options.steal };
  const released = new Promise((release) => (lock.release = release));
  locks.set(name, lock);
  const hold = (grant) => {
    if (!grant || locks.get(name) !== lock) return;
    lock.held = true;
    granted?.(name);
    return released;
  };
  navigator.locks?.request(`surefoot:${name}`, options, hold).catch((error) => {
    if (error.name === "AbortError") lock.held = false; // another tab has taken it
  });
}

export const gameLocks = {
  askForGame: (name, granted) => void (locks.get(name)?.held || request(name, { ifAvailable: true }, granted)),
  takeGame: (name) => request(name, { steal: true }),
  isGameElsewhere: (name) => locks.get(name)?.held === false,
  keepGames(names) {
    for (const [name, lock] of locks) if (!JSON.parse(names).includes(name)) lock.release(), locks.delete(name);
  },
};
