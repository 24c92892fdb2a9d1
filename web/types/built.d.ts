// Written by tablut-site: the address and the size of each file that is not code, by its plain name.
export const FILES: Record<string, { url: string; bytes: number }>;
