// Written by tablut-site: a hash of the whole build, the scripts' folder, and every file with a hash in its path.
declare const BUILD: { version: string; scripts: string; files: string[] };
