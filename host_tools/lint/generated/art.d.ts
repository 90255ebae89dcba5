/** Made by web/extras.py: each picture's width, and its pixels in base64. */
declare const art: Record<string, [number, string]>;
export default art;
