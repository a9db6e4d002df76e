<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>Dominoes</name>
  <summary>Play Draw and Fives against Jack</summary>
  <!-- The licence of this file alone; software centres accept only a permissive one. -->
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-not-yet-chosen</project_license>
  <description>
    <p>
      Play dominoes against Jack, who has four levels and never sees your tiles. Every move is
      saved, so you can leave a match at any moment and carry on later.
    </p>
    <ul>
      <li>Draw and Fives, to any target</li>
      <li>A new game every day, with the same tiles for everyone</li>
      <li>A coach that gives hints and reviews your matches</li>
      <li>Mouse, touch or keyboard</li>
    </ul>
  </description>
  <launchable type="desktop-id">jack-dominoes.desktop</launchable>
  <provides>
    <binary>dominoes</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
