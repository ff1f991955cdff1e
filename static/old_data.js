// Whether an earlier release has left anything for the migration, which is fetched only then.
const PATIENCE_MS = 1000;

async function look() {
  if (Object.keys(localStorage).some((key) => key.startsWith("surefoot:") && key !== "surefoot:settings")) return true;
  // After a kill, an earlier release's database may be all that there is.
  return (await indexedDB.databases()).some(({ name }) => name === "surefoot" || name === "surefoot-cache");
}

let found;
const looking = Promise.race([look().catch(() => {}), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]).then(
  (answer) => (found = !!answer),
);

export const findOldData = (done) => void (found === undefined ? looking.then(done) : done(found));
