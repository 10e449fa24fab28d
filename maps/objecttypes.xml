<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="side" color="#e6b422">
  <property name="plunder" type="int" default="-1"/>
 </objecttype>
 <objecttype name="ward" color="#e0d060">
  <property name="plunder" type="int" default="-1"/>
 </objecttype>
 <objecttype name="gate" color="#f0553c">
  <property name="gate_width" type="int" default="0"/>
  <property name="metal" type="bool" default="false"/>
 </objecttype>
 <objecttype name="tower" color="#3fa7f0">
  <property name="door_width" type="int" default="0"/>
  <property name="plunder" type="int" default="-1"/>
  <property name="stair_width" type="int" default="0"/>
 </objecttype>
 <objecttype name="keep" color="#b070f0">
  <property name="door_width" type="int" default="0"/>
  <property name="plunder" type="int" default="-1"/>
  <property name="stair_width" type="int" default="0"/>
 </objecttype>
 <objecttype name="note" color="#a0a0a4"/>
 <objecttype name="site" color="#c8a070"/>
 <objecttype name="camp" color="#50c878"/>
 <objecttype name="entry" color="#40d0c8"/>
 <objecttype name="major_ford" color="#4060e0"/>
 <objecttype name="start" color="#80c0e0"/>
 <objecttype name="bridge" color="#a07040"/>
 <objecttype name="village" color="#d08050"/>
 <objecttype name="crossroads" color="#d0c090"/>
 <objecttype name="objective" color="#f0d040">
  <property name="worth" type="int" default="2"/>
  <property name="only_for" type="string" default=""/>
 </objecttype>
</objecttypes>
