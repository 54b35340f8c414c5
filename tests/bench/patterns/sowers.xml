<?xml version="1.0"?>
<!-- Curving carriers sow seeds. Each seed rests, aims at the player, and sets off. -->
<bulletml>
  <action label="top">
    <repeat><times>6</times><action>
      <fire><direction type="sequence">60</direction><speed>2</speed><bulletRef label="sower"/></fire>
    </action></repeat>
  </action>
  <bullet label="sower"><action>
    <changeDirection><direction type="sequence">0.6</direction><term>200</term></changeDirection>
    <repeat><times>20</times><action>
      <wait>8</wait>
      <fire><direction type="relative">90</direction><speed>0</speed><bulletRef label="seed"/></fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
  <bullet label="seed"><action>
    <wait>60</wait>
    <changeDirection><direction type="aim">$rand*40-20</direction><term>20</term></changeDirection>
    <wait>20</wait>
    <changeSpeed><speed>2+$rank*2</speed><term>90</term></changeSpeed>
  </action></bullet>
</bulletml>
