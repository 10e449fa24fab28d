<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="escalade" tilewidth="64" tileheight="64" tilecount="16" columns="16">
 <image source="escalade.png" width="1024" height="64"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="ground"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="hill"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="moat"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="marsh"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="obstacle"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="roof"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="room"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="slit"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="door"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="passage"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="gate"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="stair"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="ford"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="bridge"/>
  </properties>
 </tile>
</tileset>
