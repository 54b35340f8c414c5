<?xml version="1.0"?>
<!-- Each bullet bends and then splits in two, four times over. The last ones bend for two seconds more. -->
<bulletml>
  <action label="top">
    <repeat><times>8</times><action>
      <fire><direction type="sequence">45</direction><speed>2</speed><bulletRef label="branch1"><param>1</param></bulletRef></fire>
    </action></repeat>
  </action>
  <bullet label="branch1"><action>
    <changeDirection><direction type="sequence">$1*0.5</direction><term>60</term></changeDirection>
    <wait>40+$rand*20</wait>
    <fire><direction type="relative">25</direction><speed>2</speed><bulletRef label="branch2"><param>1</param></bulletRef></fire>
    <fire><direction type="relative">-25</direction><speed>2</speed><bulletRef label="branch2"><param>-1</param></bulletRef></fire>
    <vanish/>
  </action></bullet>
  <bullet label="branch2"><action>
    <changeDirection><direction type="sequence">$1*0.5</direction><term>60</term></changeDirection>
    <wait>40+$rand*20</wait>
    <fire><direction type="relative">25</direction><speed>2</speed><bulletRef label="branch3"><param>1</param></bulletRef></fire>
    <fire><direction type="relative">-25</direction><speed>2</speed><bulletRef label="branch3"><param>-1</param></bulletRef></fire>
    <vanish/>
  </action></bullet>
  <bullet label="branch3"><action>
    <changeDirection><direction type="sequence">$1*0.5</direction><term>60</term></changeDirection>
    <wait>40+$rand*20</wait>
    <fire><direction type="relative">25</direction><speed>2</speed><bulletRef label="branch4"><param>1</param></bulletRef></fire>
    <fire><direction type="relative">-25</direction><speed>2</speed><bulletRef label="branch4"><param>-1</param></bulletRef></fire>
    <vanish/>
  </action></bullet>
  <bullet label="branch4"><action>
    <changeDirection><direction type="sequence">$1*0.5</direction><term>60</term></changeDirection>
    <wait>40+$rand*20</wait>
    <fire><direction type="relative">25</direction><speed>2</speed><bulletRef label="branch5"><param>1</param></bulletRef></fire>
    <fire><direction type="relative">-25</direction><speed>2</speed><bulletRef label="branch5"><param>-1</param></bulletRef></fire>
    <vanish/>
  </action></bullet>
  <bullet label="branch5"><action>
    <changeDirection><direction type="sequence">$1*0.5</direction><term>120</term></changeDirection>
  </action></bullet>
</bulletml>
