<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="32" tileheight="32" tilecount="48" columns="8">
 <properties>
  <property name="themed" type="bool" value="true"/>
 </properties>
 <image source="terrain.png" width="256" height="192"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="cover"/>
 <tile id="3" type="water"/>
 <tile id="4" type="embers"/>
 <tile id="5" type="floor"/>
 <tile id="6" type="floor"/>
 <tile id="7" type="floor"/>
 <tile id="8" type="floor"/>
 <tile id="9" type="floor"/>
 <tile id="10" type="floor"/>
 <tile id="11" type="floor"/>
 <tile id="12" type="floor"/>
 <tile id="13" type="floor"/>
 <tile id="14" type="floor"/>
 <tile id="15" type="floor"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="floor"/>
 <tile id="18" type="floor"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="water"/>
 <tile id="35" type="water"/>
 <tile id="36" type="water"/>
 <tile id="37" type="water"/>
 <tile id="38" type="water"/>
 <tile id="39" type="water"/>
 <tile id="40" type="water"/>
 <tile id="41" type="water"/>
 <tile id="42" type="water"/>
 <tile id="43" type="water"/>
 <tile id="44" type="water"/>
 <tile id="45" type="water"/>
 <tile id="46" type="water"/>
 <tile id="47" type="water"/>
 <wangsets>
  <wangset name="Caves" type="corner" tile="1">
   <wangcolor name="Floor" color="#b9b4d8" tile="0" probability="1"/>
   <wangcolor name="Rock" color="#211c36" tile="1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="5" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="18" wangid="0,1,0,2,0,2,0,2"/>
  </wangset>
  <wangset name="Walls" type="edge" tile="1">
   <wangcolor name="Floor" color="#b9b4d8" tile="0" probability="1"/>
   <wangcolor name="Wall" color="#4a4275" tile="1" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="2,0,1,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="1,0,2,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="2,0,2,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,0,1,0,2,0,1,0"/>
   <wangtile tileid="23" wangid="2,0,1,0,2,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,2,0,2,0,1,0"/>
   <wangtile tileid="25" wangid="2,0,2,0,2,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,1,0,2,0"/>
   <wangtile tileid="27" wangid="2,0,1,0,1,0,2,0"/>
   <wangtile tileid="28" wangid="1,0,2,0,1,0,2,0"/>
   <wangtile tileid="29" wangid="2,0,2,0,1,0,2,0"/>
   <wangtile tileid="30" wangid="1,0,1,0,2,0,2,0"/>
   <wangtile tileid="31" wangid="2,0,1,0,2,0,2,0"/>
   <wangtile tileid="32" wangid="1,0,2,0,2,0,2,0"/>
   <wangtile tileid="33" wangid="2,0,2,0,2,0,2,0"/>
  </wangset>
  <wangset name="Pools" type="corner" tile="3">
   <wangcolor name="Floor" color="#b9b4d8" tile="0" probability="1"/>
   <wangcolor name="Water" color="#3d6cb8" tile="3" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="34" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="38" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="40" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="42" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="43" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="44" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="46" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="47" wangid="0,1,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
