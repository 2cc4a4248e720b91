### What this catalogue is. docs/contributing.md says how to write one.

# The language's name in that language, as the menus of /config and /preferences show it. Limit: 100.
language-name = English

# Discord's codes for the language, with spaces between. Someone whose Discord has one of them gets this catalogue.
language-discord-locales = en-US en-GB
