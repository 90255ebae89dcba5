/** Made by languages/__init__.py. A text's key is its context, "|" and its English. */
declare const catalogues: Record<
  string,
  { name: string; plurals: string; texts: Record<string, string[] | undefined> }
>;
export default catalogues;
