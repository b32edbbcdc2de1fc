/** A download failed, and may succeed if it is tried again. The message names the file and says why. */
export class DownloadError extends Error {}
