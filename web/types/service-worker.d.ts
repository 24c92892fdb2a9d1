// Written by tablut-site: a hash of the whole build, the scripts' folder, the files that are always kept, and the translations and their fonts.
declare const BUILD: { version: string; scripts: string; files: string[]; textFiles: string[] };
