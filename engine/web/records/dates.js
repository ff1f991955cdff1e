// A date such as 2026-12-25 is read as midnight UTC, so it has to be written in that zone.
Object.assign(surefootHost, {
  formatDay: (date, parts) => new Date(date).toLocaleDateString(surefootHost.localeTag(), { ...JSON.parse(parts), timeZone: "UTC" }),
  weekday: (date) => (new Date(date).getUTCDay() + 6) % 7,
});
