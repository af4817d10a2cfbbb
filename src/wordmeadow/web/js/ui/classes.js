/**
 * A class attribute from the names that apply: `classes("card", locked && "locked")`.
 * @param {...(string | false | null | undefined)} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");
