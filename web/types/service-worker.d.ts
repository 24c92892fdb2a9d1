// Written by tablut-site: a hash of the whole build, and every file with a hash in its name.
declare const BUILD: { version: string; files: string[] };
