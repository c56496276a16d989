// tools/build_site.js writes site.js.

/** One download, which holds its files end to end. */
export interface Pack {
  /** Relative to the site. The name is a hash of the bytes. */
  url: string;
  size: number;
  gzipped: boolean;
  /** Each file's path in the game's folder, and its size. */
  files: [string, number][];
  /** The same without gzip, for a download that cannot wait to unpack it. */
  plain?: Pack;
}

export const program: Pack;
/** What the game needs in order to start. */
export const core: Pack;
/** All other art, sound and fonts. */
export const packs: Pack[];
/** The lines under `page` in data/text, by language and then by key. */
export const texts: Record<string, Record<string, string>>;
