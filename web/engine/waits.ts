/** A job that has nothing new to report still calls its `onProgress` about this often. */
export const longestSilenceMs = 500;

/** A century. A job that would take longer says so. */
export const lifetimeSeconds = 100 * 365 * 86_400;
