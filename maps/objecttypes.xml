<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="side" color="#e6b422"/>
 <objecttype name="gate" color="#f0553c">
  <property name="gate_width" type="int" default="0"/>
 </objecttype>
 <objecttype name="tower" color="#3fa7f0">
  <property name="door_width" type="int" default="0"/>
  <property name="stair_width" type="int" default="0"/>
 </objecttype>
 <objecttype name="keep" color="#b070f0">
  <property name="door_width" type="int" default="0"/>
  <property name="stair_width" type="int" default="0"/>
 </objecttype>
 <objecttype name="note" color="#a0a0a4"/>
</objecttypes>
