<?xml version="1.0"?>
<!-- Shells slow to a stop and burst into sparks. Each spark speeds up, and splits in two. -->
<bulletml>
  <action label="top">
    <repeat><times>4</times><action>
      <fire><direction>$rand*120-60</direction><speed>4</speed><bulletRef label="shell"/></fire>
      <wait>10</wait>
    </action></repeat>
  </action>
  <bullet label="shell"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>45</wait>
    <repeat><times>12+$rank*8</times><action>
      <fire><direction type="sequence">360/(12+$rank*8)</direction><speed>1</speed><bulletRef label="spark"/></fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
  <bullet label="spark"><action>
    <changeSpeed><speed>2.5</speed><term>60</term></changeSpeed>
    <wait>80+$rand*40</wait>
    <fire><direction type="relative">20</direction><speed type="relative">0</speed><bullet/></fire>
    <fire><direction type="relative">-20</direction><speed type="relative">0</speed><bullet/></fire>
    <vanish/>
  </action></bullet>
</bulletml>
