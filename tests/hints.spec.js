// Following the hints wins every game that can be won.

import { events, expect, playByHints, test } from "./fixtures.js";

/** The player who starts can win each of these. */
const GAMES = [
  'game="subtraction/1,3,4" position="11"',
  'game="kayles" position="7"',
  'game="octal/0.137" position="7"',
  'game="grundy" position="8"',
  'game="wythoff" position="6,4"',
  'game="euclid" position="25,7"',
  'game="fibonacci-nim" position="11,10"',
  'game="cutcake" position="2,6"',
  'game="chomp" position="4,4,4"',
  'game="nim" position="1,1,3" misere',
  'game="hackenbush" position="l + rr" misere',
  'rules="counts n; move to n - k * k for k in 1..n" position="13"',
  'rules="counts x, y, z; lower x, y, z; keep y <= max(x, z) / 2" position="4,2,3"',
  'game="sum" rules="counts n; lower n" position="rules 3 + kayles 2 + chomp 2,1"',
  'game="domineering" position="4x4"',
  'game="domineering" position="../../#." misere',
  'game="toads-and-frogs" position="T.F"',
  'game="toads-and-frogs" position="TT..F"',
  'game="clobber" position="lrl/rlr" misere',
  'game="clobber" position="lrlr"',
  'game="cram" position="2x3"',
  'game="col" position=".r./..."',
  'game="snort" position="2x3"',
  'game="amazons" position="l../..r"',
  'game="toppling-dominoes" position="lrel"',
  'game="push" position=".rl"',
  'game="shove" position="r.l"',
  'game="value" position="{{4|2}|-1}"',
  'game="sum" position="domineering 2x2 + clobber lr + toads-and-frogs T.F + value {2|-1}"',
];

for (const attributes of GAMES) {
  test(`hints win by pointer and by keyboard in ${attributes}`, async ({ page, post }) => {
    for (const make of [undefined, (hinted) => hinted.press("Enter")]) {
      await post(`<coppice-game ${attributes}></coppice-game>`);
      await playByHints(page.locator("coppice-game"), make);
      expect((await events(page)).at(-1)).toEqual({ name: "end", winner: "left" });
    }
  });
}
