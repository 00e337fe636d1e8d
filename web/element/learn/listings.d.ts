/** Made by scripts/lib/listings.mjs from a file of core/lessons/methods. */
declare module 'listing:*' {
  const listing: import('./catalogue.ts').Listing;
  export default listing;
}
