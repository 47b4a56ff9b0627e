// The page's own words in the reader's language. A saved page holds its translations; the site
// sets them.

/** @type {Record<string, string>} */
let translations = JSON.parse(document.querySelector("script.words")?.textContent ?? "{}");

/** @param {Record<string, string>} table from English */
export function useTranslations(table) {
  translations = table;
}

/**
 * `{}` stands for the next value, and `{1}` for the second.
 * @param {string} english
 * @param {...(string | number)} values
 */
export function translate(english, ...values) {
  const words = Object.hasOwn(translations, english) ? translations[english] : english;
  let next = 0;
  return words.replace(/\{(\d?)\}/g, (_, index) => `${values[index === "" ? next++ : +index]}`);
}
