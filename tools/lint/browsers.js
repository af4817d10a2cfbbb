// The oldest browsers that Wordmeadow runs in, and what MDN's compatibility data says that they lack.

import { createRequire } from "node:module";

/** TVs of 2022 have Chromium 87. The other two are the first with <dialog>. */
export const OLDEST = { chrome: 87, safari: 15.4, safari_ios: 15.4, firefox: 98 };

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * The browsers that lack a feature, such as "Chrome 87 and Firefox 98", or "" if all have it.
 * With `prefix`, the question is about the prefixed form. A feature that MDN does not list passes.
 */
export function lacking(feature, prefix) {
  const support = feature?.__compat?.support ?? {};
  const has = (version) => (statement) =>
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || statement.prefix === prefix) &&
    number(statement.version_added) <= version &&
    !(number(statement.version_removed) <= version);
  const names = Object.entries(OLDEST)
    .filter(([browser, version]) => support[browser] && ![support[browser]].flat().some(has(version)))
    .map(([browser, version]) => `${mdn.browsers[browser].name} ${version}`);
  return new Intl.ListFormat("en-GB").format(names);
}

const number = (version) => parseFloat(String(version).replace("≤", ""));
