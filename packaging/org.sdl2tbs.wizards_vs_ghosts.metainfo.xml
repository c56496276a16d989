<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sdl2tbs.wizards_vs_ghosts</id>
  <name>Wizards vs Ghosts</name>
  <summary>Turn-based tactics in haunted mazes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The sdl2TBS developers</developer_name>
  <description>
    <p>
      Lead three wizards through a crypt, a drowned garden and a haunted library. Every chance,
      push and chain of blasts is shown before you commit to it.
    </p>
    <ul>
      <li>A campaign of twelve missions, roguelike runs and generated skirmishes</li>
      <li>An AI that plays either side and shows its thinking</li>
      <li>Mods in YAML and Tiled, which reload in the running battle</li>
      <li>Mouse, keyboard or controller</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.sdl2tbs.wizards_vs_ghosts.desktop</launchable>
  <provides>
    <binary>sdl2TBS</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
