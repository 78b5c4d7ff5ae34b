<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon" tilewidth="32" tileheight="56" tilecount="10" columns="5">
 <image source="dungeon.png" width="160" height="112"/>
</tileset>
