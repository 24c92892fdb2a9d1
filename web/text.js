// The page's own text, in the language of the game.

import { MESSAGES } from "./built.js";

/** A copy of the setting, since the page needs it before the game has read its records. */
const CHOICE = "tablut-language";

const manifest = Object.assign(document.createElement("link"), { rel: "manifest" });
let language = "en";

/**
 * A message of `page.ftl`.
 * @param {string} key
 * @param {Record<string, string | number>} [variables]
 * @returns {string}
 */
export function t(key, variables = {}) {
  return MESSAGES[language][key].replace(/\{\$(\w+)\}/g, (_, name) => String(variables[name]));
}

/** @returns {string} a tag such as sv */
export function pageLanguage() {
  return language;
}

/** @returns {string[]} tags such as sv-SE, the preferred first */
export function systemLanguages() {
  return [...navigator.languages];
}

/**
 * @param {string} tag of one of the game's languages
 * @param {boolean} isChosen in Settings, and not taken from the system
 * @returns {void}
 */
export function showLanguage(tag, isChosen) {
  translatePage(tag);
  try {
    if (isChosen) localStorage.setItem(CHOICE, tag);
    else localStorage.removeItem(CHOICE);
  } catch {
    // The next visit then loads in the system's language, and the game changes it.
  }
}

/**
 * An element names its message in `data-text`, and in `data-text-for` any attribute that holds it.
 * @param {string} tag
 * @returns {void}
 */
function translatePage(tag) {
  if (tag === language) return;
  document.documentElement.lang = language = tag;
  for (const element of document.querySelectorAll("[data-text]")) {
    const [text, attribute] = [t(element.getAttribute("data-text") ?? ""), element.getAttribute("data-text-for")];
    if (attribute) element.setAttribute(attribute, text);
    else element.textContent = text;
  }
  if (manifest.isConnected) linkManifest();
}

/**
 * It is not in the page, since Chromium answers it by animating an offer to install, which slows the start.
 * @returns {void}
 */
export function linkManifest() {
  manifest.href = language === "en" ? "manifest.webmanifest" : `manifest-${language}.webmanifest`;
  document.head.append(manifest);
}

/** @returns {string[]} the choice first, if there is one and it can be read */
function wantedLanguages() {
  try {
    return [localStorage.getItem(CHOICE) ?? "", ...systemLanguages()];
  } catch {
    return systemLanguages();
  }
}

/**
 * As `Language::find` in `tablut-text`.
 * @param {string} tag
 * @returns {string[]} the game's languages that suit it, the best first
 */
function matching(tag) {
  const [base] = tag.toLowerCase().split("-");
  return [base, base.replace(/^n[on]$/, "nb")].filter((it) => it in MESSAGES);
}

translatePage(wantedLanguages().flatMap(matching)[0] ?? "en");
