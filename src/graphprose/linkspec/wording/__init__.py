"""From a rule to words. Every word is in `lang/*/linkspec`; these modules only choose and arrange them."""
