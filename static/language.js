// The page's language: choosing it, translating the HTML and the scripts' messages, and Intl's formats for Python.
import { host, parameter } from "./host.js";
import { setting } from "./settings.js";

const WORDED_ATTRIBUTES = ["title", "aria-label", "aria-roledescription", "placeholder", "alt"];

let codes = ["en"];
let code = "en";
const messages = Object.create(null);
let readLate;
let late;

/** A message in the player's language, with its named fields filled in. */
export const _ = (message, fields = {}) =>
  (messages[message]?.[0] ?? message).replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);

/** Whether two tags name one language in one script, as de-AT and de do, or zh-CN and zh-Hans. */
function alike(...tags) {
  try {
    const [a, b] = tags.map((tag) => new Intl.Locale(tag.replace("_", "-")).maximize());
    return a.language === b.language && a.script === b.script;
  } catch {
    return false; // not a language tag
  }
}

/** The language of ours that a tag asks for, if there is one. */
function find(tag) {
  if (/^en([-_]|$)/i.test(tag)) return "en"; // without the wait for Intl's data
  return codes.find((one) => one.toLowerCase() === `${tag}`.toLowerCase()) ?? codes.find((one) => alike(one, tag));
}

function choose() {
  const wishes = [parameter("lang"), setting("language"), ...navigator.languages, "en"];
  return find(wishes.find((wish) => wish && find(wish)));
}

function translatePage() {
  const translate = (node) => {
    const forms = messages[node.nodeValue.trim().replace(/\s+/g, " ")];
    if (node.nodeValue.trim() && forms) node.nodeValue = node.nodeValue.replace(/\S(.*\S)?/s, () => forms[0]);
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) translate(walker.currentNode);
  for (const name of WORDED_ATTRIBUTES) {
    for (const element of document.querySelectorAll(`[${name}]`)) translate(element.getAttributeNode(name));
  }
}

/** Put the page in the chosen language, of English and the site's. */
export async function loadLanguage(site, parsed) {
  codes = ["en", ...site.languages];
  const chosen = choose();
  addEventListener("hashchange", () => choose() !== chosen && location.reload());
  if (chosen === "en") return;
  const title = document.title;
  document.title = "Surefoot";
  try {
    Object.assign(messages, await site.messages(chosen));
    readLate = site.lateMessages;
    code = chosen;
  } catch {
    // The game is better in English than not at all.
  }
  await parsed;
  document.documentElement.lang = code;
  document.title = _(title);
  translatePage();
}

/** Fetch the messages that only late parts use, where the site keeps those apart. */
export function loadLateMessages() {
  if (readLate && !late) {
    late = readLate(code).then((more) => Object.assign(messages, more));
    late.catch(() => (late = null)); // so that the player can try again
  }
  return late;
}

function once(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

// The browser's own variant of the language, if it has one: de-CH and en-GB have their ways with numbers and dates.
const locale = () => navigator.languages.find((tag) => alike(tag, code))?.replace("_", "-") ?? code;
const numberFormat = once((n) => new Intl.NumberFormat(locale(), { minimumFractionDigits: n, maximumFractionDigits: n }));
const dateFormat = once((timeStyle) => new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle, timeZone: "UTC" }));
// gettext's plural rule is an expression in C, which JavaScript reads alike.
const pluralRule = once((header) => new Function("n", `return +(${header.match(/plural=([^;\n]+)/)[1]})`));

function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag);
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** The part of `host` that is about language. */
export const language = {
  _,
  language: () => code,
  localeTag: locale,
  languageCodes: () => codes.join(" "),
  hasLanguage: (tag) => !!find(tag),
  languages: () => JSON.stringify(codes.map((tag) => [tag, ownName(tag)])),
  translate: (message) => messages[message]?.[0] ?? "",
  translatePlural: (one, count) => messages[one]?.[pluralRule(messages[""][0])(count)] ?? "",
  formatNumber: (value, places) => numberFormat(places).format(value),

  /** `text` is as 2026-12-25, or as 2026-12-25 18:30. Any other comes back as it is. */
  formatDate(text) {
    const [day, time] = text.split(" ");
    const date = new Date(`${day}T${time ?? "00:00"}Z`);
    return isNaN(date) ? text : dateFormat(time && "short").format(date);
  },

  /** Load the page again in the language of the stored setting, which the address then no longer overrules. */
  applyLanguage() {
    host.rewriteAddress("lang", "[]");
    location.reload();
  },
};

// uPlot does not load with a tag such as "C", which a browser on Linux gives when no locale is set.
try {
  new Intl.Locale(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}
