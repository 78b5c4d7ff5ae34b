// Maps as text, for the readers and the splice.

export const PROJECT = {
  folders: ["."],
  propertyTypes: [
    { id: 1, name: "Surface", type: "enum", storageType: "string", values: ["stone", "ice"] },
    { id: 2, name: "Level", type: "enum", storageType: "int", values: ["low", "mid", "high"] },
    {
      id: 3,
      name: "Sides",
      type: "enum",
      storageType: "string",
      values: ["up", "down"],
      valuesAsFlags: true,
    },
    {
      id: 4,
      name: "Body",
      type: "class",
      useAs: ["property"],
      members: [
        { name: "friction", type: "float", value: 1 },
        { name: "sound", type: "file", value: "" },
        { name: "surface", type: "string", propertyType: "Surface", value: "stone" },
        { name: "tint", type: "color", value: "" },
      ],
    },
    {
      id: 5,
      name: "Wall",
      type: "class",
      useAs: ["tile"],
      members: [{ name: "v", type: "float", value: 7 }],
    },
  ],
};

const VALUES = [
  'value="a &amp; &lt;b&gt; &quot;é地😀&quot;"/>',
  ">two\nlines</property>",
  'value=""/>',
  'type="int" value="-5"/>',
  'type="float" value="2"/>',
  'type="float" value="0.123456789"/>',
  'type="bool" value="false"/>',
  'type="color" value="#ff102030"/>',
  'type="color" value="#80A0B0C0"/>',
  'type="color" value=""/>',
  'type="file" value="sounds/a step é.ogg"/>',
  'type="object" value="9999"/>',
  'propertytype="Surface" value="ice"/>',
  'propertytype="Surface" value="gone"/>',
  'type="int" propertytype="Level" value="1"/>',
  'propertytype="Sides" value="down,up"/>',
  'type="class" propertytype="Body"/>',
];
const MEMBERS = `type="class" propertytype="Body"><properties>
    <property name="tint" type="color" value="#ff0000ff"/>
    <property name="friction" type="float" value="3"/>
    <property name="sound" type="file" value="slide.ogg"/>
    <property name="surface" propertytype="Surface" value="ice"/>
  </properties></property>`;
const LIST =
  'type="list"><item type="int" value="1"/><item propertytype="Surface" value="ice"/></property>';

/** A row of tiles, each with another value of the property `v`, by which they are grouped. */
export function typedMap({ lists = true, classes = true } = {}) {
  const tiles = [...VALUES, ...(classes ? [MEMBERS] : []), ...(lists ? [LIST] : [])].map(
    (value, id) => `<tile id="${id}"><properties><property name="v" ${value}</properties></tile>`,
  );
  if (classes) tiles.push(`<tile id="${tiles.length}" type="Wall"/>`);
  const size = `width="${tiles.length}" height="1"`;
  const text = `<map version="1.10" orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
    <properties><property name="colliders:groupBy" value="v"/></properties>
    <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
      <image source="art/tiles.png"/>${tiles.join("\n")}
    </tileset>
    <layer name="Ground" ${size}><data encoding="csv">${tiles.map((_, i) => i + 1).join()}</data></layer>
  </map>`;
  return { text, count: tiles.length };
}

const gidsOf = (rows) => rows.split("/").map((row) => row.split("").map((c) => ".#s".indexOf(c)));

/** As Tiled lays it out. `#` is a plain tile, and `s` a slope. */
export function tmx(rows, { data, more = "" } = {}) {
  const gids = gidsOf(rows);
  const size = `width="${gids[0].length}" height="${gids.length}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" ${size} tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid="2">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <image source="tiles.png" width="32" height="16"/>
  <tile id="1">
   <objectgroup draworder="index" id="2">
    <object id="1" x="0" y="16">
     <polygon points="0,0 16,-16 16,0"/>
    </object>
   </objectgroup>
  </tile>
 </tileset>
 <objectgroup id="2" name="Things">
  <object id="1" name="Start" x="8" y="8"/>
 </objectgroup>
 <layer id="1" name="Ground" ${size}>
  ${data ?? `<data encoding="csv">\n${gids.join(",\n")}\n</data>`}
 </layer>${more}
</map>
`;
}

/** The same map, parsed. */
export function json(rows, layer = {}) {
  const gids = gidsOf(rows);
  const size = { height: gids.length, width: gids[0].length };
  const polygon = [
    [0, 0],
    [16, -16],
    [16, 0],
  ].map(([x, y]) => ({ x, y }));
  const slope = { id: 1, objectgroup: { objects: [{ id: 1, polygon, x: 0, y: 16 }] } };
  const shown = { opacity: 1, visible: true };
  return {
    ...size,
    layers: [
      {
        id: 2,
        name: "Things",
        objects: [{ id: 1, name: "Start", x: 8, y: 8 }],
        type: "objectgroup",
        ...shown,
      },
      { data: gids.flat(), id: 1, name: "Ground", type: "tilelayer", ...size, ...shown, ...layer },
    ],
    nextlayerid: 3,
    nextobjectid: 2,
    orientation: "orthogonal",
    tileheight: 16,
    tilesets: [
      {
        firstgid: 1,
        image: "tiles.png",
        name: "tiles",
        tileheight: 16,
        tiles: [slope],
        tilewidth: 16,
      },
    ],
    tilewidth: 16,
    type: "map",
  };
}

/** The map with the tile data of another. */
export function repaint(text, other) {
  const data = /<data[^]*?<\/data>|"data": ?(\[[^\]]*\]|"[^"]*")/;
  return text.replace(data, () => data.exec(other)[0]);
}
