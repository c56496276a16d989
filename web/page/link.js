// Turns the query string into the game's arguments. A link may come from anyone, so it can name only
// options that read and write no file. The game then checks their values, as on a command line.

const FLAGS = ["demo", "daily", "edit", "mute", "run"];
const VALUES = "run map seed size haunting wizards ghosts side squad tier speed language".split(
  " ",
);
/** These stay in the address after the game has started. */
const LASTING = ["language", "mute", "speed"];
/** What sites add to the links that they show. */
const TRACKING = /^(utm_\w+|\w*clid|ref|si|v)$/;
/** With no slash, a map can only be one of the game's or a mod's. */
const PLAIN_VALUE = /^[\p{L}\p{N}_ ,=.-]{1,100}$/u;
const LONGEST_SHOWN = 60;

/**
 * @typedef {object} Link
 * @property {string[]} args
 * @property {string} [language]
 * @property {{key: string, name: string, value: string}} [fault] `key` is that of its message
 */

/**
 * @param {readonly string[]} languages the game's own
 * @param {string} tag such as "de-AT"
 */
export function findLanguage(languages, tag) {
  const bare = (/** @type {string} */ name) => name.split(/[-_]/)[0].toLowerCase();
  return languages.find((language) => bare(language) === bare(tag));
}

/**
 * @param {string} query
 * @param {readonly string[]} languages the game's own
 * @returns {Link}
 */
export function readLink(query, languages) {
  /** @type {Link} */
  const link = { args: [] };
  for (const [name, value] of new URLSearchParams(query)) {
    const isKnown = FLAGS.includes(name) || VALUES.includes(name);
    const isPlain = VALUES.includes(name) && PLAIN_VALUE.test(value);
    if (FLAGS.includes(name) && ["", "1", "true"].includes(value)) {
      link.args.push(`--${name}`);
    } else if (isPlain && name === "language" && findLanguage(languages, value)) {
      link.language = findLanguage(languages, value);
    } else if (isPlain && name !== "language") {
      link.args.push(`--${name}=${value}`);
    } else if (!TRACKING.test(name)) {
      link.fault ??= {
        key: isKnown ? "bad_value" : "unknown_option",
        name: name.slice(0, LONGEST_SHOWN),
        value: value.slice(0, LONGEST_SHOWN),
      };
    }
  }
  return link;
}

/**
 * The query to leave in the address bar, so that a reload offers to continue a battle or a run
 * instead of starting another.
 * @param {string} query
 */
export function queryAfterStart(query) {
  const options = new URLSearchParams(query);
  if (options.has("demo")) return query;
  const kept = new URLSearchParams([...options].filter(([name]) => LASTING.includes(name)));
  return `${kept}` ? `?${kept}` : "";
}
