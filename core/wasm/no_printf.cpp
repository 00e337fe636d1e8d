// Embind links in all of printf, 4 kB, only to put an address into its message about a type that was never bound.
extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}
