// Written by tablut-site.

/** Each file that is not a script, by its plain name. The address is relative to the page. */
export const FILES: Record<string, { url: string; bytes: number }>;
/** The messages of `page.ftl` by language, with each variable as `{$name}`. */
export const MESSAGES: Record<string, Record<string, string>>;
