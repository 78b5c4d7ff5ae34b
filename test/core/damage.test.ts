import { expect, test } from "vitest";
import { lossIn, newerWriterOf, withoutCells } from "../../src/core/project/damage.ts";

test.each([
  ['<map tiledversion="1.12.2">', "1.11.2", true],
  ['{"tiledversion" : "2.0"}', "1.12.2", true],
  ['<map tiledversion="1.12.2">', "1.12.0", false],
  ['<map tiledversion="1.9.2">', "1.11.0", false],
  ['<map tiledversion="2018.04.18">', "1.11.0", false],
  ['<map tiledversion="10.0">', "9.1.0", true],
  ["<map>", "1.11.0", false],
])("%s in Tiled %s is newer: %s", (text, running, isNewer) => {
  expect(newerWriterOf(text, running) !== undefined).toBe(isNewer);
});

test.each([
  ['<object x="1.50" visible="1" class="a"/>', '<object x="1.5" type="a"/>', undefined],
  ["<object x='1234.567'/>", '<object x="1234.57"/>', "change the number 1234.567"],
  ['<polygon points="0,0 1048592,1"/>', '<polygon points="0,0 1.04859e+06,1"/>', "1048592"],
  ['<object gid="2147483655"/>', '<object gid="2147483655"/>', undefined],
  ['<map name="a"><layer name="b"/></map>', '<map><layer name="b"/></map>', 'drop "name"'],
  ["<map><note>Boss here</note></map>", "<map></map>", 'drop "note"'],
  ["<map><properties/></map>", "<map></map>", undefined],
  ['<tileset columns="8"/>', '<tileset columns="9"/>', "shift the tiles"],
  ['{"layers":[{"data":[1,2],"opacity":1}]}', '{"layers":[{"data":[1, 2]}]}', undefined],
  ['{"layers":[{"id":2,"game":{"lives":3}}]}', '{"layers":[{"id":2}]}', 'drop "game"'],
  ['{"layers":[{"id":2,"isBoss":true}]}', '{"layers":[{"id":2}]}', 'drop "isBoss"'],
  [" \n<map><!-- a --></map>", "<map/>", "drop its XML comments"],
  ['<property propertytype="Body"/>', "<property/>", "forget a custom type"],
  ['<tileset columns="8"/>', '<tileset columns="8"/>', undefined],
  ['<tileset columns="0"/>', '<tileset columns="9"/>', undefined],
  ['<layer opacity="1.00" parallaxx="1" name="" x="0"/>', "<layer/>", undefined],
  [
    '<map compressionlevel="-1" staggeraxis="y"><objectgroup width="9"/></map>',
    "<map/>",
    undefined,
  ],
  ['<layer opacity="1.5"/>', "<layer/>", 'drop "opacity"'],
  ['<layer width="9"/>', "<layer/>", 'drop "width"'],
  ['<layer types="a"/>', "<layer/>", 'drop "types"'],
  ['<layer  x = "07"/>', "<layer/>", 'drop "x"'],
  ["<note>\n  Boss</note>", "<note/>", 'drop "note"'],
  ['<object x="1234567"/>', '<object x="1.23457e+06"/>', "1234567"],
  ['<object x="-123.456" name="a 1234.567"/>', '<object x="-123.456" name="a"/>', undefined],
  ['<polygon points="1.50,0 2,3"/>', '<polygon points="1.5,0 2,3"/>', undefined],
  ['\uFEFF{"id":1,"a":null,"b":{},"c":[]}', '{"id":1}', undefined],
  ['{"layers":[{"name":"a"}],"name":"b"}', '{"layers":[{"id":1}],"name":"b"}', 'drop "name"'],
  ['{"note":"<!-- a -->"}', '{"note":"<!-- a -->"}', undefined],
])("%s written as %s loses: %s", (original, rewritten, loss) => {
  expect(lossIn(original, rewritten)).toEqual(loss && expect.stringContaining(loss));
});

test("tile data is taken out of JSON in either encoding", () => {
  const json = '[{"data" : "AAAA=="},{"data":[10, 2,\n3]},{"data":{"a":1}}]';
  expect(JSON.parse(withoutCells(json))).toEqual([{ data: 0 }, { data: 0 }, { data: { a: 1 } }]);
});
