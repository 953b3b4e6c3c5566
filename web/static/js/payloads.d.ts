// What the server sends. Written by `python -m tools.payloads` from the Python types: edit those instead.

export interface Translations {
  messages: Record<string, string | string[]>;
  plural_forms: number[];
}
