<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="units" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <properties>
  <property name="themed" type="bool" value="true"/>
 </properties>
 <image source="units.png" width="256" height="96"/>
 <tile id="0" type="andy"/>
 <tile id="1" type="danny"/>
 <tile id="2" type="izzy"/>
 <tile id="3" type="white_ghost"/>
 <tile id="4" type="lilac_ghost"/>
 <tile id="5" type="blue_ghost"/>
 <tile id="6" type="red_ghost"/>
 <tile id="7" type="green_ghost"/>
 <tile id="8" type="grey_ghost"/>
 <tile id="9" type="gold_ghost"/>
 <tile id="10" type="teal_ghost"/>
 <tile id="11" type="wisp"/>
 <tile id="12" type="ghost_king"/>
 <tile id="13" type="slime_pool"/>
 <tile id="14" type="pancakes"/>
 <tile id="15" type="crystal"/>
 <tile id="16" type="door"/>
 <tile id="17" type="open_door"/>
 <tile id="18" type="tombstone"/>
</tileset>
