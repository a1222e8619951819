<routes>
 <route id="test-tail-0-0000" town="Town15">
  <waypoints>
   <position x="550.0" y="66.4" z="128.6" />
   <position x="548.2" y="87.1" z="127.7" />
   <position x="561.4" y="103.0" z="126.8" />
   <position x="576.6" y="115.9" z="126.0" />
   <position x="591.9" y="128.9" z="126.0" />
   <position x="606.3" y="141.2" z="126.5" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="546.9" y="75.5" z="128.2" yaw="97.4" />
    <direction value="right" />
    <distance value="49" />
    <speed value="35" />
    <frequency from="107" to="185" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="54" fog_density="57" sun_altitude_angle="-56" sun_azimuth_angle="50" precipitation_deposits="77" wetness="77" wind_intensity="58" />
  </weathers>
 </route>
 <route id="test-tail-0-0001" town="Town15">
  <waypoints>
   <position x="-70.1" y="-65.9" z="128.3" />
   <position x="-90.2" y="-64.0" z="129.2" />
   <position x="-109.7" y="-58.0" z="130.3" />
   <position x="-127.4" y="-48.1" z="131.8" />
   <position x="-142.7" y="-34.8" z="133.6" />
   <position x="-157.4" y="-19.8" z="135.7" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="-83.2" y="-65.0" z="128.9" yaw="173.5" />
    <direction value="right" />
    <distance value="30" />
    <speed value="40" />
    <frequency from="74" to="241" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="65" sun_altitude_angle="5" sun_azimuth_angle="26" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="test-tail-0-0002" town="Town15">
  <waypoints>
   <position x="162.0" y="156.3" z="136.5" />
   <position x="142.0" y="151.4" z="138.0" />
   <position x="121.7" y="154.5" z="139.6" />
   <position x="104.2" y="165.2" z="141.2" />
   <position x="90.5" y="179.9" z="142.7" />
   <position x="74.1" y="191.8" z="144.4" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="152.3" y="152.8" z="137.2" yaw="193.9" />
    <direction value="right" />
    <distance value="36" />
    <speed value="34" />
    <frequency from="90" to="211" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="5" sun_altitude_angle="75" sun_azimuth_angle="209" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="test-tail-0-0003" town="Town04">
  <waypoints>
   <position x="-230.6" y="435.7" z="0.0" />
   <position x="-210.6" y="435.6" z="0.0" />
   <position x="-190.1" y="435.4" z="0.0" />
   <position x="-168.6" y="433.5" z="0.0" />
   <position x="-147.4" y="429.5" z="0.0" />
   <position x="-127.8" y="423.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-219.6" y="435.6" z="0.0" yaw="-0.2" />
    <direction value="right" />
    <distance value="49" />
    <duration value="24" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="95" fog_density="2" sun_altitude_angle="5" sun_azimuth_angle="135" precipitation_deposits="64" wetness="64" wind_intensity="33" />
  </weathers>
 </route>
 <route id="test-tail-0-0004" town="Town04">
  <waypoints>
   <position x="299.5" y="-355.0" z="0.0" />
   <position x="315.6" y="-347.4" z="0.0" />
   <position x="330.6" y="-337.6" z="0.0" />
   <position x="344.0" y="-325.9" z="0.0" />
   <position x="355.8" y="-312.4" z="0.0" />
   <position x="365.2" y="-298.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="308.5" y="-351.1" z="0.0" yaw="25.9" />
    <direction value="right" />
    <distance value="53" />
    <duration value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="14" precipitation="0" fog_density="0" sun_altitude_angle="54" sun_azimuth_angle="321" precipitation_deposits="59" wetness="59" wind_intensity="34" />
  </weathers>
 </route>
 <route id="test-tail-0-0005" town="Town04">
  <waypoints>
   <position x="387.0" y="-322.9" z="0.0" />
   <position x="373.5" y="-340.4" z="0.0" />
   <position x="357.8" y="-356.0" z="0.0" />
   <position x="340.1" y="-369.3" z="0.0" />
   <position x="320.8" y="-380.1" z="0.0" />
   <position x="310.7" y="-384.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="380.5" y="-331.9" z="0.0" yaw="232.5" />
    <direction value="right" />
    <distance value="28" />
    <duration value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="30" fog_density="6" sun_altitude_angle="35" sun_azimuth_angle="10" precipitation_deposits="84" wetness="84" wind_intensity="31" />
  </weathers>
 </route>
 <route id="test-tail-0-0006" town="Town04">
  <waypoints>
   <position x="236.8" y="-367.7" z="0.0" />
   <position x="256.2" y="-367.6" z="0.0" />
   <position x="274.4" y="-365.7" z="0.0" />
   <position x="292.2" y="-361.4" z="0.0" />
   <position x="309.2" y="-354.6" z="0.0" />
   <position x="320.5" y="-348.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="249.7" y="-367.7" z="0.0" yaw="-0.3" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="6" sun_altitude_angle="-77" sun_azimuth_angle="25" precipitation_deposits="65" wetness="65" wind_intensity="74" />
  </weathers>
 </route>
 <route id="test-tail-0-0007" town="Town04">
  <waypoints>
   <position x="-145.4" y="403.6" z="0.0" />
   <position x="-164.0" y="408.0" z="0.0" />
   <position x="-183.0" y="410.5" z="0.0" />
   <position x="-202.3" y="411.1" z="0.0" />
   <position x="-222.3" y="411.2" z="0.0" />
   <position x="-237.3" y="411.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="-158.4" y="406.9" z="0.0" yaw="168.0" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="0" fog_density="0" sun_altitude_angle="62" sun_azimuth_angle="126" precipitation_deposits="0" wetness="0" wind_intensity="12" snow="79" />
  </weathers>
 </route>
 <route id="test-tail-0-0008" town="Town04">
  <waypoints>
   <position x="-486.1" y="158.7" z="0.0" />
   <position x="-486.0" y="138.7" z="0.0" />
   <position x="-485.9" y="118.7" z="0.0" />
   <position x="-485.7" y="98.7" z="0.0" />
   <position x="-484.0" y="81.6" z="0.0" />
   <position x="-478.0" y="66.1" z="0.0" />
   <position x="-471.5" y="56.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="-486.0" y="147.7" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="47" />
    <speed value="34" />
    <frequency from="78" to="199" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="2" sun_altitude_angle="-77" sun_azimuth_angle="218" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="test-tail-0-0009" town="Town15">
  <waypoints>
   <position x="529.9" y="266.6" z="118.3" />
   <position x="514.6" y="253.7" z="118.4" />
   <position x="499.3" y="240.8" z="118.4" />
   <position x="484.0" y="228.0" z="118.1" />
   <position x="468.7" y="215.1" z="117.8" />
   <position x="451.9" y="200.9" z="117.5" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="521.5" y="259.5" z="118.4" yaw="-139.9" />
    <direction value="right" />
    <distance value="43" />
    <speed value="34" />
    <frequency from="81" to="219" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="4" sun_altitude_angle="85" sun_azimuth_angle="222" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="test-tail-0-0010" town="Town15">
  <waypoints>
   <position x="621.3" y="-16.9" z="135.0" />
   <position x="609.0" y="-2.3" z="133.7" />
   <position x="595.7" y="12.5" z="132.5" />
   <position x="583.0" y="27.1" z="131.4" />
   <position x="569.9" y="42.3" z="130.2" />
   <position x="556.9" y="57.4" z="129.1" />
   <position x="550.0" y="66.4" z="128.6" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="613.0" y="-7.0" z="134.0" yaw="130.1" />
    <direction value="right" />
    <distance value="31" />
    <speed value="26" />
    <frequency from="79" to="231" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="9" sun_altitude_angle="62" sun_azimuth_angle="22" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="test-tail-0-0011" town="Town15">
  <waypoints>
   <position x="506.0" y="546.8" z="117.8" />
   <position x="521.3" y="534.4" z="116.7" />
   <position x="536.8" y="521.8" z="115.9" />
   <position x="552.3" y="509.2" z="115.4" />
   <position x="567.9" y="496.6" z="114.9" />
   <position x="580.3" y="486.6" z="114.6" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="516.1" y="538.6" z="117.1" yaw="320.9" />
    <direction value="right" />
    <distance value="39" />
    <duration value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="9" sun_altitude_angle="48" sun_azimuth_angle="300" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="test-tail-0-0012" town="Town15">
  <waypoints>
   <position x="567.1" y="103.2" z="126.6" />
   <position x="553.2" y="89.7" z="127.4" />
   <position x="551.3" y="71.9" z="128.4" />
   <position x="562.5" y="56.3" z="129.4" />
   <position x="575.5" y="41.1" z="130.5" />
   <position x="588.6" y="26.0" z="131.6" />
   <position x="593.2" y="20.7" z="132.1" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="558.0" y="95.4" z="127.1" yaw="-137.2" />
    <direction value="right" />
    <distance value="50" />
    <duration value="59" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="4" sun_altitude_angle="-46" sun_azimuth_angle="275" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="test-tail-0-0013" town="Town15">
  <waypoints>
   <position x="-75.5" y="-267.1" z="128.7" />
   <position x="-62.0" y="-252.4" z="128.3" />
   <position x="-48.8" y="-237.4" z="127.9" />
   <position x="-35.6" y="-222.4" z="127.5" />
   <position x="-22.3" y="-207.4" z="127.0" />
   <position x="-7.0" y="-190.2" z="126.3" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="-68.7" y="-259.8" z="128.5" yaw="47.2" />
    <direction value="right" />
    <distance value="42" />
    <duration value="10" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="96" fog_density="5" sun_altitude_angle="78" sun_azimuth_angle="18" precipitation_deposits="96" wetness="96" wind_intensity="41" />
  </weathers>
 </route>
 <route id="test-tail-0-0014" town="Town15">
  <waypoints>
   <position x="523.8" y="261.4" z="118.4" />
   <position x="508.5" y="248.6" z="118.4" />
   <position x="493.2" y="235.7" z="118.3" />
   <position x="477.8" y="222.8" z="118.0" />
   <position x="462.6" y="209.9" z="117.6" />
   <position x="453.4" y="202.2" z="117.5" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="513.8" y="253.1" z="118.4" yaw="-139.9" />
    <direction value="right" />
    <distance value="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="5" sun_altitude_angle="-82" sun_azimuth_angle="24" precipitation_deposits="59" wetness="59" wind_intensity="90" />
  </weathers>
 </route>
 <route id="test-tail-0-0015" town="Town15">
  <waypoints>
   <position x="15.0" y="190.6" z="148.1" />
   <position x="33.7" y="199.0" z="147.2" />
   <position x="54.1" y="200.7" z="146.0" />
   <position x="74.0" y="195.6" z="144.5" />
   <position x="91.0" y="184.3" z="142.9" />
   <position x="104.6" y="169.6" z="141.4" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="24.0" y="195.5" z="147.7" yaw="24.1" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="6" sun_altitude_angle="-41" sun_azimuth_angle="220" precipitation_deposits="0" wetness="0" wind_intensity="72" />
  </weathers>
 </route>
 <route id="test-tail-0-0016" town="Town15">
  <waypoints>
   <position x="823.3" y="476.7" z="117.5" />
   <position x="804.5" y="470.3" z="117.3" />
   <position x="785.4" y="464.2" z="117.1" />
   <position x="766.4" y="458.1" z="116.9" />
   <position x="747.3" y="452.0" z="116.7" />
   <position x="726.4" y="444.5" z="116.6" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="812.1" y="472.7" z="117.4" yaw="198.1" />
    <direction value="left" />
    <distance value="46" />
    <speed value="44" />
    <frequency from="89" to="209" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="63" fog_density="3" sun_altitude_angle="33" sun_azimuth_angle="180" precipitation_deposits="62" wetness="62" wind_intensity="15" />
  </weathers>
 </route>
 <route id="test-tail-0-0017" town="Town15">
  <waypoints>
   <position x="523.1" y="881.7" z="120.9" />
   <position x="506.0" y="872.3" z="121.3" />
   <position x="491.3" y="859.3" z="121.8" />
   <position x="480.0" y="843.4" z="122.2" />
   <position x="472.4" y="825.3" z="122.7" />
   <position x="467.6" y="806.1" z="123.0" />
   <position x="477.7" y="795.3" z="122.9" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="513.4" y="877.0" z="121.1" yaw="209.3" />
    <direction value="right" />
    <distance value="46" />
    <speed value="39" />
    <frequency from="99" to="244" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="64" fog_density="5" sun_altitude_angle="42" sun_azimuth_angle="320" precipitation_deposits="94" wetness="94" wind_intensity="11" />
  </weathers>
 </route>
 <route id="test-tail-0-0018" town="Town15">
  <waypoints>
   <position x="-368.2" y="142.1" z="159.8" />
   <position x="-388.2" y="142.1" z="160.0" />
   <position x="-408.2" y="142.1" z="160.2" />
   <position x="-427.2" y="142.2" z="160.6" />
   <position x="-447.2" y="142.2" z="161.0" />
   <position x="-466.2" y="142.2" z="161.5" />
   <position x="-482.2" y="142.2" z="162.0" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="-381.2" y="142.1" z="159.9" yaw="180.0" />
    <direction value="right" />
    <distance value="53" />
    <speed value="32" />
    <frequency from="108" to="210" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="89" sun_altitude_angle="48" sun_azimuth_angle="232" precipitation_deposits="0" wetness="0" wind_intensity="45" />
  </weathers>
 </route>
 <route id="test-tail-0-0019" town="Town15">
  <waypoints>
   <position x="617.3" y="339.7" z="117.6" />
   <position x="602.0" y="326.9" z="117.8" />
   <position x="586.6" y="314.1" z="117.9" />
   <position x="571.3" y="301.3" z="118.0" />
   <position x="555.9" y="288.4" z="118.2" />
   <position x="549.0" y="282.7" z="118.2" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="608.1" y="332.1" z="117.7" yaw="-140.1" />
    <direction value="right" />
    <distance value="35" />
    <duration value="12" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="58" sun_altitude_angle="8" sun_azimuth_angle="245" precipitation_deposits="0" wetness="0" wind_intensity="37" />
  </weathers>
 </route>
 <route id="test-tail-0-0020" town="Town04">
  <waypoints>
   <position x="-45.9" y="-223.0" z="0.0" />
   <position x="-58.4" y="-207.6" z="0.0" />
   <position x="-71.5" y="-192.8" z="0.0" />
   <position x="-85.4" y="-178.9" z="0.0" />
   <position x="-100.0" y="-165.7" z="0.0" />
   <position x="-115.4" y="-153.5" z="0.0" />
   <position x="-120.2" y="-150.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="-54.0" y="-213.0" z="0.0" yaw="129.6" />
    <direction value="right" />
    <distance value="35" />
    <duration value="22" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="63" fog_density="6" sun_altitude_angle="54" sun_azimuth_angle="100" precipitation_deposits="52" wetness="52" wind_intensity="80" />
  </weathers>
 </route>
 <route id="test-tail-0-0021" town="Town15">
  <waypoints>
   <position x="605.9" y="450.2" z="115.3" />
   <position x="590.3" y="462.8" z="114.7" />
   <position x="574.8" y="475.3" z="114.6" />
   <position x="559.2" y="487.9" z="114.9" />
   <position x="543.7" y="500.5" z="115.4" />
   <position x="524.3" y="516.3" z="116.1" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="597.3" y="457.1" z="114.9" yaw="141.1" />
    <direction value="right" />
    <distance value="29" />
    <duration value="69" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="2" sun_altitude_angle="47" sun_azimuth_angle="321" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="test-tail-0-0022" town="Town15">
  <waypoints>
   <position x="574.3" y="-134.9" z="139.2" />
   <position x="584.6" y="-152.8" z="139.7" />
   <position x="572.7" y="-169.6" z="140.7" />
   <position x="557.5" y="-182.7" z="141.7" />
   <position x="542.3" y="-195.7" z="142.7" />
   <position x="527.1" y="-208.7" z="143.7" />
   <position x="522.6" y="-212.6" z="144.1" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="580.7" y="-142.7" z="139.4" yaw="-51.6" />
    <direction value="right" />
    <distance value="50" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="7" sun_altitude_angle="64" sun_azimuth_angle="143" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="test-tail-0-0023" town="Town04">
  <waypoints>
   <position x="168.9" y="-392.6" z="0.0" />
   <position x="148.7" y="-392.3" z="0.0" />
   <position x="127.4" y="-389.7" z="0.0" />
   <position x="106.5" y="-384.4" z="0.0" />
   <position x="86.5" y="-376.6" z="0.0" />
   <position x="67.5" y="-366.4" z="0.0" />
   <position x="58.6" y="-360.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="159.5" y="-392.6" z="0.0" yaw="180.1" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="50" fog_density="77" sun_altitude_angle="85" sun_azimuth_angle="280" precipitation_deposits="64" wetness="64" wind_intensity="13" />
  </weathers>
 </route>
 <route id="test-tail-0-0024" town="Town04">
  <waypoints>
   <position x="-347.7" y="30.0" z="0.0" />
   <position x="-327.7" y="30.0" z="0.2" />
   <position x="-307.7" y="30.0" z="0.5" />
   <position x="-287.7" y="30.1" z="1.0" />
   <position x="-267.7" y="30.1" z="1.6" />
   <position x="-247.7" y="30.1" z="2.4" />
   <position x="-237.7" y="30.1" z="2.8" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="-337.7" y="30.0" z="0.1" yaw="0.1" />
    <direction value="right" />
    <distance value="40" />
    <speed value="26" />
    <frequency from="95" to="213" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="10" sun_altitude_angle="0" sun_azimuth_angle="122" precipitation_deposits="90" wetness="90" wind_intensity="41" />
  </weathers>
 </route>
 <route id="test-tail-0-0025" town="Town15">
  <waypoints>
   <position x="577.0" y="310.0" z="118.0" />
   <position x="561.7" y="297.2" z="118.1" />
   <position x="546.3" y="284.3" z="118.2" />
   <position x="531.0" y="271.4" z="118.3" />
   <position x="515.7" y="258.6" z="118.4" />
   <position x="500.4" y="245.7" z="118.4" />
   <position x="492.0" y="238.6" z="118.3" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="569.3" y="303.6" z="118.0" yaw="-140.1" />
    <direction value="left" />
    <distance value="36" />
    <speed value="26" />
    <frequency from="106" to="240" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="87" fog_density="2" sun_altitude_angle="65" sun_azimuth_angle="338" precipitation_deposits="64" wetness="64" wind_intensity="49" />
  </weathers>
 </route>
 <route id="test-tail-0-0026" town="Town15">
  <waypoints>
   <position x="457.6" y="-184.2" z="145.1" />
   <position x="442.4" y="-197.2" z="146.3" />
   <position x="427.2" y="-210.2" z="147.4" />
   <position x="412.0" y="-223.3" z="148.5" />
   <position x="396.8" y="-236.3" z="149.4" />
   <position x="381.6" y="-249.3" z="150.4" />
   <position x="374.0" y="-255.8" z="150.8" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="449.2" y="-191.4" z="145.8" yaw="-139.4" />
    <direction value="right" />
    <distance value="51" />
    <speed value="44" />
    <frequency from="97" to="183" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="97" fog_density="65" sun_altitude_angle="70" sun_azimuth_angle="150" precipitation_deposits="40" wetness="40" wind_intensity="28" />
  </weathers>
 </route>
 <route id="test-tail-0-0027" town="Town04">
  <waypoints>
   <position x="242.8" y="-364.2" z="0.0" />
   <position x="261.4" y="-363.8" z="0.0" />
   <position x="279.0" y="-361.3" z="0.0" />
   <position x="296.2" y="-356.3" z="0.0" />
   <position x="312.5" y="-349.1" z="0.0" />
   <position x="329.1" y="-338.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="253.4" y="-364.2" z="0.0" yaw="0.9" />
    <direction value="right" />
    <distance value="53" />
    <duration value="63" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="89" fog_density="4" sun_altitude_angle="86" sun_azimuth_angle="312" precipitation_deposits="87" wetness="87" wind_intensity="100" />
  </weathers>
 </route>
 <route id="test-tail-0-0028" town="Town15">
  <waypoints>
   <position x="852.5" y="249.8" z="129.1" />
   <position x="837.0" y="262.4" z="127.9" />
   <position x="821.5" y="275.0" z="126.7" />
   <position x="806.0" y="287.6" z="125.5" />
   <position x="790.5" y="300.3" z="124.3" />
   <position x="778.9" y="309.8" z="123.4" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="844.0" y="256.7" z="128.5" yaw="140.9" />
    <direction value="right" />
    <distance value="39" />
    <duration value="19" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="43" fog_density="7" sun_altitude_angle="32" sun_azimuth_angle="95" precipitation_deposits="91" wetness="91" wind_intensity="67" />
  </weathers>
 </route>
 <route id="test-tail-0-0029" town="Town15">
  <waypoints>
   <position x="-686.5" y="240.6" z="169.0" />
   <position x="-667.1" y="245.2" z="169.0" />
   <position x="-648.4" y="249.5" z="168.9" />
   <position x="-628.9" y="254.1" z="168.9" />
   <position x="-609.5" y="258.7" z="168.9" />
   <position x="-589.0" y="259.2" z="169.1" />
   <position x="-583.1" y="257.2" z="169.1" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="-674.9" y="243.4" z="169.0" yaw="13.1" />
    <direction value="right" />
    <distance value="53" />
    <duration value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="8" sun_altitude_angle="88" sun_azimuth_angle="77" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="test-tail-0-0030" town="Town15">
  <waypoints>
   <position x="178.3" y="172.0" z="135.1" />
   <position x="193.5" y="185.0" z="134.0" />
   <position x="208.7" y="198.0" z="133.2" />
   <position x="223.7" y="210.8" z="132.4" />
   <position x="238.9" y="223.7" z="131.7" />
   <position x="254.2" y="236.6" z="130.9" />
   <position x="261.1" y="242.4" z="130.5" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="185.9" y="178.5" z="134.5" yaw="40.5" />
    <direction value="right" />
    <distance value="51" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="77" fog_density="50" sun_altitude_angle="82" sun_azimuth_angle="35" precipitation_deposits="79" wetness="79" wind_intensity="17" />
  </weathers>
 </route>
 <route id="test-tail-0-0031" town="Town04">
  <waypoints>
   <position x="136.6" y="220.2" z="0.0" />
   <position x="155.1" y="213.7" z="0.0" />
   <position x="174.2" y="207.6" z="0.0" />
   <position x="193.2" y="201.5" z="0.0" />
   <position x="212.3" y="195.1" z="0.0" />
   <position x="228.4" y="189.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="147.6" y="216.2" z="0.0" yaw="-18.9" />
    <direction value="right" />
    <distance value="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="4" sun_altitude_angle="43" sun_azimuth_angle="248" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="test-tail-0-0032" town="Town04">
  <waypoints>
   <position x="247.4" y="177.2" z="0.0" />
   <position x="265.8" y="169.3" z="0.0" />
   <position x="284.2" y="161.3" z="0.0" />
   <position x="302.5" y="153.1" z="0.0" />
   <position x="320.2" y="143.4" z="0.0" />
   <position x="340.3" y="130.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="259.4" y="172.0" z="0.0" yaw="-23.3" />
    <direction value="left" />
    <distance value="54" />
    <speed value="37" />
    <frequency from="108" to="186" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="0" fog_density="7" sun_altitude_angle="58" sun_azimuth_angle="212" precipitation_deposits="0" wetness="0" wind_intensity="30" snow="59" />
  </weathers>
 </route>
 <route id="test-tail-0-0033" town="Town15">
  <waypoints>
   <position x="-53.4" y="-616.6" z="164.8" />
   <position x="-38.3" y="-603.5" z="164.2" />
   <position x="-23.1" y="-590.5" z="163.3" />
   <position x="-7.9" y="-577.5" z="162.2" />
   <position x="7.3" y="-564.5" z="160.9" />
   <position x="26.3" y="-548.3" z="159.2" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="-45.1" y="-609.4" z="164.5" yaw="40.6" />
    <direction value="right" />
    <distance value="41" />
    <speed value="30" />
    <frequency from="92" to="217" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="6" sun_altitude_angle="-69" sun_azimuth_angle="189" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="test-tail-0-0034" town="Town04">
  <waypoints>
   <position x="212.2" y="32.9" z="6.3" />
   <position x="232.2" y="33.3" z="5.1" />
   <position x="252.2" y="33.6" z="3.9" />
   <position x="272.2" y="34.0" z="2.8" />
   <position x="292.2" y="34.3" z="1.9" />
   <position x="312.2" y="34.6" z="1.2" />
   <position x="320.2" y="34.8" z="0.9" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="225.2" y="33.2" z="5.5" yaw="1.0" />
    <direction value="right" />
    <distance value="40" />
    <speed value="38" />
    <frequency from="99" to="243" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="0" sun_altitude_angle="-73" sun_azimuth_angle="303" precipitation_deposits="0" wetness="0" wind_intensity="27" />
  </weathers>
 </route>
 <route id="test-tail-0-0035" town="Town15">
  <waypoints>
   <position x="566.0" y="738.2" z="120.8" />
   <position x="577.3" y="721.5" z="120.4" />
   <position x="589.0" y="706.6" z="120.0" />
   <position x="603.9" y="696.3" z="119.6" />
   <position x="621.4" y="691.7" z="119.2" />
   <position x="639.4" y="693.2" z="118.8" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="572.9" y="728.1" z="120.6" yaw="-56.4" />
    <direction value="right" />
    <distance value="52" />
    <duration value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="10" sun_altitude_angle="18" sun_azimuth_angle="297" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="test-tail-0-0036" town="Town04">
  <waypoints>
   <position x="-207.8" y="5.7" z="4.3" />
   <position x="-227.8" y="5.6" z="3.3" />
   <position x="-247.8" y="5.6" z="2.4" />
   <position x="-267.8" y="5.6" z="1.6" />
   <position x="-287.8" y="5.6" z="1.0" />
   <position x="-307.8" y="5.5" z="0.5" />
   <position x="-317.8" y="5.5" z="0.4" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="-217.8" y="5.7" z="3.8" yaw="-179.9" />
    <direction value="right" />
    <distance value="38" />
    <duration value="18" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="0" fog_density="92" sun_altitude_angle="67" sun_azimuth_angle="296" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="test-tail-0-0037" town="Town04">
  <waypoints>
   <position x="-482.5" y="148.7" z="0.0" />
   <position x="-482.4" y="128.7" z="0.0" />
   <position x="-482.3" y="108.7" z="0.0" />
   <position x="-481.9" y="90.2" z="0.0" />
   <position x="-478.3" y="74.9" z="0.0" />
   <position x="-469.8" y="59.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="-482.5" y="135.7" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="51" />
    <duration value="78" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="99" fog_density="5" sun_altitude_angle="10" sun_azimuth_angle="20" precipitation_deposits="72" wetness="72" wind_intensity="27" />
  </weathers>
 </route>
 <route id="test-tail-0-0038" town="Town04">
  <waypoints>
   <position x="-354.6" y="26.5" z="0.0" />
   <position x="-334.7" y="26.5" z="0.1" />
   <position x="-314.7" y="26.5" z="0.4" />
   <position x="-294.7" y="26.6" z="0.8" />
   <position x="-274.7" y="26.6" z="1.4" />
   <position x="-254.7" y="26.6" z="2.1" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="-343.7" y="26.5" z="0.1" yaw="0.1" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="73" fog_density="93" sun_altitude_angle="74" sun_azimuth_angle="111" precipitation_deposits="72" wetness="72" wind_intensity="16" />
  </weathers>
 </route>
 <route id="test-tail-0-0039" town="Town04">
  <waypoints>
   <position x="-83.9" y="143.6" z="1.1" />
   <position x="-100.6" y="136.4" z="2.0" />
   <position x="-114.0" y="124.2" z="3.2" />
   <position x="-122.6" y="108.2" z="4.6" />
   <position x="-125.5" y="90.3" z="6.3" />
   <position x="-123.4" y="75.9" z="7.5" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="-95.0" y="139.6" z="1.7" yaw="206.1" />
    <direction value="right" />
    <distance value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="2" sun_altitude_angle="11" sun_azimuth_angle="17" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="test-tail-0-0040" town="Town04">
  <waypoints>
   <position x="292.2" y="16.8" z="1.9" />
   <position x="272.2" y="16.5" z="2.8" />
   <position x="252.2" y="16.1" z="3.9" />
   <position x="232.2" y="15.8" z="5.1" />
   <position x="212.2" y="15.4" z="6.3" />
   <position x="192.2" y="15.1" z="7.5" />
   <position x="179.2" y="14.9" z="8.1" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="281.2" y="16.6" z="2.4" yaw="-179.0" />
    <direction value="left" />
    <distance value="47" />
    <speed value="43" />
    <frequency from="97" to="204" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="44" fog_density="6" sun_altitude_angle="5" sun_azimuth_angle="93" precipitation_deposits="78" wetness="78" wind_intensity="45" />
  </weathers>
 </route>
 <route id="test-tail-0-0041" town="Town04">
  <waypoints>
   <position x="218.7" y="-371.2" z="0.0" />
   <position x="238.8" y="-371.2" z="0.0" />
   <position x="258.2" y="-371.1" z="0.0" />
   <position x="276.8" y="-368.8" z="0.0" />
   <position x="295.0" y="-364.1" z="0.0" />
   <position x="312.4" y="-357.0" z="0.0" />
   <position x="327.9" y="-348.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="228.8" y="-371.1" z="0.0" yaw="-0.2" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="90" to="244" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="87" fog_density="4" sun_altitude_angle="1" sun_azimuth_angle="34" precipitation_deposits="55" wetness="55" wind_intensity="37" />
  </weathers>
 </route>
 <route id="test-tail-0-0042" town="Town04">
  <waypoints>
   <position x="8.1" y="266.3" z="0.0" />
   <position x="11.6" y="245.3" z="0.0" />
   <position x="13.0" y="224.2" z="0.0" />
   <position x="12.9" y="203.9" z="0.0" />
   <position x="12.8" y="183.9" z="0.0" />
   <position x="12.7" y="163.9" z="0.0" />
   <position x="12.7" y="152.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="10.3" y="254.8" z="0.0" yaw="-80.8" />
    <direction value="left" />
    <distance value="53" />
    <speed value="41" />
    <frequency from="73" to="204" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="41" fog_density="2" sun_altitude_angle="54" sun_azimuth_angle="154" precipitation_deposits="91" wetness="91" wind_intensity="40" />
  </weathers>
 </route>
 <route id="test-tail-0-0043" town="Town04">
  <waypoints>
   <position x="-482.2" y="94.1" z="0.0" />
   <position x="-479.6" y="78.6" z="0.0" />
   <position x="-473.0" y="64.4" z="0.0" />
   <position x="-462.8" y="52.4" z="0.0" />
   <position x="-449.8" y="43.6" z="0.0" />
   <position x="-434.9" y="38.5" z="0.0" />
   <position x="-427.1" y="37.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-480.6" y="82.4" z="0.0" yaw="-76.6" />
    <direction value="right" />
    <distance value="52" />
    <duration value="66" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="3" sun_altitude_angle="36" sun_azimuth_angle="181" precipitation_deposits="0" wetness="0" wind_intensity="43" snow="73" />
  </weathers>
 </route>
 <route id="test-tail-0-0044" town="Town04">
  <waypoints>
   <position x="122.1" y="226.4" z="0.0" />
   <position x="140.2" y="218.8" z="0.0" />
   <position x="158.9" y="212.5" z="0.0" />
   <position x="178.0" y="206.4" z="0.0" />
   <position x="197.0" y="200.3" z="0.0" />
   <position x="219.0" y="192.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="133.8" y="221.3" z="0.0" yaw="-21.9" />
    <direction value="right" />
    <distance value="37" />
    <duration value="89" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="4" sun_altitude_angle="56" sun_azimuth_angle="68" precipitation_deposits="0" wetness="0" wind_intensity="29" />
  </weathers>
 </route>
 <route id="test-tail-0-0045" town="Town15">
  <waypoints>
   <position x="199.7" y="-8.5" z="119.5" />
   <position x="184.6" y="-21.5" z="119.6" />
   <position x="169.4" y="-34.5" z="119.9" />
   <position x="154.2" y="-47.6" z="120.9" />
   <position x="139.3" y="-60.7" z="122.1" />
   <position x="124.9" y="-75.8" z="122.8" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="191.4" y="-15.7" z="119.5" yaw="-139.4" />
    <direction value="right" />
    <distance value="56" />
    <duration value="65" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="4" sun_altitude_angle="59" sun_azimuth_angle="115" precipitation_deposits="0" wetness="0" wind_intensity="98" />
  </weathers>
 </route>
 <route id="test-tail-0-0046" town="Town15">
  <waypoints>
   <position x="249.5" y="228.3" z="131.2" />
   <position x="234.3" y="215.3" z="132.0" />
   <position x="219.1" y="202.3" z="132.8" />
   <position x="203.9" y="189.3" z="133.5" />
   <position x="188.7" y="176.3" z="134.5" />
   <position x="177.3" y="166.5" z="135.3" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="241.9" y="221.8" z="131.6" yaw="220.6" />
    <direction value="right" />
    <distance value="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="3" sun_altitude_angle="65" sun_azimuth_angle="228" precipitation_deposits="0" wetness="0" wind_intensity="69" />
  </weathers>
 </route>
 <route id="test-tail-0-0047" town="Town15">
  <waypoints>
   <position x="628.4" y="353.0" z="117.4" />
   <position x="613.1" y="340.1" z="117.6" />
   <position x="597.7" y="327.3" z="117.8" />
   <position x="582.4" y="314.5" z="118.0" />
   <position x="567.0" y="301.6" z="118.1" />
   <position x="556.3" y="292.7" z="118.1" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="618.4" y="344.6" z="117.6" yaw="-140.1" />
    <direction value="right" />
    <distance value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="6" sun_altitude_angle="86" sun_azimuth_angle="167" precipitation_deposits="60" wetness="60" wind_intensity="84" />
  </weathers>
 </route>
 <route id="test-tail-0-0048" town="Town04">
  <waypoints>
   <position x="236.8" y="185.6" z="0.0" />
   <position x="255.3" y="177.6" z="0.0" />
   <position x="273.6" y="169.7" z="0.0" />
   <position x="292.0" y="161.8" z="0.0" />
   <position x="310.4" y="153.0" z="0.0" />
   <position x="328.0" y="142.7" z="0.0" />
   <position x="334.0" y="138.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="247.9" y="180.8" z="0.0" yaw="-23.3" />
    <direction value="right" />
    <distance value="36" />
    <speed value="38" />
    <frequency from="85" to="246" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="5" sun_altitude_angle="-50" sun_azimuth_angle="64" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="test-tail-0-0049" town="Town15">
  <waypoints>
   <position x="311.3" y="87.2" z="117.1" />
   <position x="296.1" y="74.2" z="117.4" />
   <position x="281.0" y="61.2" z="117.8" />
   <position x="265.8" y="48.1" z="118.1" />
   <position x="250.6" y="35.1" z="118.4" />
   <position x="235.4" y="22.1" z="118.7" />
   <position x="230.1" y="17.6" z="118.8" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="303.7" y="80.7" z="117.2" yaw="-139.4" />
    <direction value="right" />
    <distance value="51" />
    <speed value="32" />
    <frequency from="84" to="227" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="9" sun_altitude_angle="66" sun_azimuth_angle="247" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="test-tail-0-0050" town="Town15">
  <waypoints>
   <position x="590.1" y="320.9" z="117.9" />
   <position x="574.7" y="308.1" z="118.0" />
   <position x="559.4" y="295.2" z="118.1" />
   <position x="544.0" y="282.4" z="118.2" />
   <position x="528.7" y="269.5" z="118.3" />
   <position x="513.4" y="256.6" z="118.4" />
   <position x="505.0" y="249.6" z="118.4" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="582.4" y="314.5" z="118.0" yaw="-140.1" />
    <direction value="left" />
    <distance value="27" />
    <speed value="41" />
    <frequency from="84" to="207" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="4" sun_altitude_angle="3" sun_azimuth_angle="232" precipitation_deposits="58" wetness="58" wind_intensity="43" />
  </weathers>
 </route>
 <route id="test-tail-0-0051" town="Town04">
  <waypoints>
   <position x="-483.6" y="246.7" z="0.0" />
   <position x="-483.8" y="228.1" z="0.0" />
   <position x="-483.3" y="208.4" z="0.0" />
   <position x="-482.8" y="188.0" z="0.0" />
   <position x="-482.7" y="168.7" z="0.0" />
   <position x="-482.5" y="148.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-483.8" y="234.9" z="0.0" yaw="269.9" />
    <direction value="right" />
    <distance value="41" />
    <duration value="75" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="4" sun_altitude_angle="78" sun_azimuth_angle="67" precipitation_deposits="0" wetness="0" wind_intensity="62" snow="69" />
  </weathers>
 </route>
 <route id="test-tail-0-0052" town="Town04">
  <waypoints>
   <position x="-170.8" y="5.7" z="6.2" />
   <position x="-190.8" y="5.7" z="5.2" />
   <position x="-210.8" y="5.7" z="4.2" />
   <position x="-230.8" y="5.6" z="3.2" />
   <position x="-250.8" y="5.6" z="2.3" />
   <position x="-270.8" y="5.6" z="1.5" />
   <position x="-283.8" y="5.6" z="1.1" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="-183.8" y="5.7" z="5.6" yaw="-179.9" />
    <direction value="right" />
    <distance value="40" />
    <duration value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="0" fog_density="10" sun_altitude_angle="-34" sun_azimuth_angle="313" precipitation_deposits="0" wetness="0" wind_intensity="21" snow="67" />
  </weathers>
 </route>
 <route id="test-tail-0-0053" town="Town15">
  <waypoints>
   <position x="-111.6" y="-57.2" z="130.4" />
   <position x="-129.1" y="-46.9" z="132.0" />
   <position x="-144.1" y="-33.4" z="133.8" />
   <position x="-158.1" y="-19.0" z="135.8" />
   <position x="-172.1" y="-4.7" z="137.8" />
   <position x="-186.7" y="10.3" z="139.9" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="-123.2" y="-50.9" z="131.4" yaw="147.7" />
    <direction value="right" />
    <distance value="40" />
    <duration value="13" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="0" fog_density="9" sun_altitude_angle="33" sun_azimuth_angle="5" precipitation_deposits="0" wetness="0" wind_intensity="99" snow="51" />
  </weathers>
 </route>
 <route id="test-tail-0-0054" town="Town15">
  <waypoints>
   <position x="594.7" y="463.4" z="114.7" />
   <position x="579.1" y="476.0" z="114.5" />
   <position x="563.6" y="488.5" z="114.9" />
   <position x="548.0" y="501.1" z="115.3" />
   <position x="532.5" y="513.7" z="115.9" />
   <position x="521.7" y="522.6" z="116.4" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="585.4" y="471.0" z="114.5" yaw="141.1" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="2" sun_altitude_angle="8" sun_azimuth_angle="339" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="test-tail-0-0055" town="Town15">
  <waypoints>
   <position x="866.6" y="167.3" z="132.7" />
   <position x="852.0" y="154.9" z="133.1" />
   <position x="836.8" y="141.9" z="133.6" />
   <position x="821.7" y="128.9" z="133.8" />
   <position x="806.5" y="115.9" z="134.0" />
   <position x="788.3" y="100.2" z="134.1" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="858.9" y="160.7" z="132.9" yaw="-139.6" />
    <direction value="right" />
    <distance value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="37" fog_density="92" sun_altitude_angle="2" sun_azimuth_angle="152" precipitation_deposits="44" wetness="44" wind_intensity="72" />
  </weathers>
 </route>
 <route id="test-tail-0-0056" town="Town04">
  <waypoints>
   <position x="-234.8" y="12.6" z="3.0" />
   <position x="-254.8" y="12.6" z="2.1" />
   <position x="-274.8" y="12.6" z="1.4" />
   <position x="-294.8" y="12.6" z="0.8" />
   <position x="-314.8" y="12.5" z="0.4" />
   <position x="-334.8" y="12.5" z="0.1" />
   <position x="-354.9" y="12.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="-244.8" y="12.6" z="2.5" yaw="-179.9" />
    <direction value="right" />
    <distance value="46" />
    <speed value="34" />
    <frequency from="98" to="237" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="3" sun_altitude_angle="80" sun_azimuth_angle="10" precipitation_deposits="0" wetness="0" wind_intensity="58" />
  </weathers>
 </route>
 <route id="test-tail-0-0057" town="Town15">
  <waypoints>
   <position x="540.9" y="890.4" z="120.5" />
   <position x="561.2" y="891.5" z="120.0" />
   <position x="581.3" y="888.0" z="119.6" />
   <position x="600.0" y="880.1" z="119.1" />
   <position x="616.5" y="868.1" z="118.7" />
   <position x="629.8" y="853.5" z="118.4" />
   <position x="635.2" y="846.2" z="118.3" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="550.0" y="891.5" z="120.3" yaw="3.7" />
    <direction value="right" />
    <distance value="27" />
    <speed value="27" />
    <frequency from="101" to="256" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="2" sun_altitude_angle="32" sun_azimuth_angle="65" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="test-tail-0-0058" town="Town15">
  <waypoints>
   <position x="369.8" y="137.3" z="116.2" />
   <position x="354.6" y="124.3" z="116.6" />
   <position x="339.4" y="111.3" z="116.8" />
   <position x="324.2" y="98.3" z="116.9" />
   <position x="309.0" y="85.3" z="117.1" />
   <position x="292.3" y="70.9" z="117.5" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="362.2" y="130.8" z="116.4" yaw="-139.4" />
    <direction value="right" />
    <distance value="30" />
    <speed value="33" />
    <frequency from="104" to="220" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="0" fog_density="1" sun_altitude_angle="-53" sun_azimuth_angle="181" precipitation_deposits="0" wetness="0" wind_intensity="21" snow="68" />
  </weathers>
 </route>
 <route id="test-tail-0-0059" town="Town15">
  <waypoints>
   <position x="344.0" y="390.9" z="131.9" />
   <position x="353.5" y="373.6" z="130.6" />
   <position x="363.1" y="356.0" z="129.4" />
   <position x="367.9" y="336.9" z="129.0" />
   <position x="356.3" y="320.0" z="128.5" />
   <position x="341.2" y="307.0" z="127.8" />
   <position x="331.3" y="298.5" z="127.8" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="349.2" y="381.5" z="131.2" yaw="-61.2" />
    <direction value="right" />
    <distance value="28" />
    <duration value="79" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="2" sun_altitude_angle="16" sun_azimuth_angle="356" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="test-tail-0-0060" town="Town15">
  <waypoints>
   <position x="563.1" y="484.8" z="114.8" />
   <position x="547.5" y="497.3" z="115.3" />
   <position x="532.0" y="510.0" z="115.8" />
   <position x="516.5" y="522.6" z="116.5" />
   <position x="501.0" y="535.2" z="117.6" />
   <position x="487.1" y="546.6" z="118.8" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="555.3" y="491.0" z="115.0" yaw="141.1" />
    <direction value="right" />
    <distance value="39" />
    <duration value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="4" sun_altitude_angle="5" sun_azimuth_angle="65" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="test-tail-0-0061" town="Town15">
  <waypoints>
   <position x="800.6" y="292.1" z="125.1" />
   <position x="785.1" y="304.7" z="123.9" />
   <position x="769.6" y="317.3" z="122.7" />
   <position x="754.1" y="330.0" z="121.5" />
   <position x="738.6" y="342.6" z="120.3" />
   <position x="723.1" y="355.3" z="119.1" />
   <position x="718.4" y="359.0" z="118.7" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="791.3" y="299.6" z="124.4" yaw="140.8" />
    <direction value="right" />
    <distance value="47" />
    <duration value="71" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="0" sun_altitude_angle="-57" sun_azimuth_angle="77" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="test-tail-0-0062" town="Town15">
  <waypoints>
   <position x="130.9" y="323.2" z="151.5" />
   <position x="115.7" y="310.2" z="151.8" />
   <position x="100.5" y="297.2" z="152.0" />
   <position x="85.3" y="284.2" z="152.3" />
   <position x="70.1" y="271.3" z="152.6" />
   <position x="54.9" y="258.3" z="152.8" />
   <position x="48.8" y="253.1" z="153.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="121.8" y="315.4" z="151.7" yaw="-139.6" />
    <direction value="right" />
    <distance value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="48" fog_density="5" sun_altitude_angle="57" sun_azimuth_angle="78" precipitation_deposits="98" wetness="98" wind_intensity="28" />
  </weathers>
 </route>
 <route id="test-tail-0-0063" town="Town04">
  <waypoints>
   <position x="332.1" y="21.0" z="0.6" />
   <position x="312.1" y="20.6" z="1.2" />
   <position x="292.1" y="20.3" z="1.9" />
   <position x="272.1" y="20.0" z="2.8" />
   <position x="252.1" y="19.6" z="3.9" />
   <position x="229.1" y="19.2" z="5.3" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="319.1" y="20.8" z="0.9" yaw="-179.0" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="57" fog_density="0" sun_altitude_angle="55" sun_azimuth_angle="349" precipitation_deposits="94" wetness="94" wind_intensity="30" />
  </weathers>
 </route>
 <route id="test-tail-0-0064" town="Town15">
  <waypoints>
   <position x="-918.6" y="149.3" z="172.3" />
   <position x="-898.9" y="152.5" z="172.9" />
   <position x="-879.1" y="155.7" z="173.3" />
   <position x="-859.4" y="159.0" z="173.5" />
   <position x="-839.7" y="162.4" z="173.5" />
   <position x="-820.0" y="165.7" z="173.3" />
   <position x="-807.2" y="168.0" z="173.2" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="-907.8" y="151.1" z="172.6" yaw="9.1" />
    <direction value="right" />
    <distance value="50" />
    <speed value="35" />
    <frequency from="81" to="211" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="90" fog_density="7" sun_altitude_angle="-54" sun_azimuth_angle="69" precipitation_deposits="97" wetness="97" wind_intensity="59" />
  </weathers>
 </route>
 <route id="test-tail-0-0065" town="Town04">
  <waypoints>
   <position x="31.3" y="-294.8" z="0.0" />
   <position x="41.6" y="-310.1" z="0.0" />
   <position x="53.7" y="-324.1" z="0.0" />
   <position x="67.4" y="-336.4" z="0.0" />
   <position x="82.6" y="-346.9" z="0.0" />
   <position x="99.8" y="-355.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="38.3" y="-305.7" z="0.0" yaw="-54.7" />
    <direction value="right" />
    <distance value="40" />
    <speed value="40" />
    <frequency from="91" to="246" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="0" fog_density="7" sun_altitude_angle="32" sun_azimuth_angle="7" precipitation_deposits="0" wetness="0" wind_intensity="82" snow="93" />
  </weathers>
 </route>
 <route id="test-tail-0-0066" town="Town15">
  <waypoints>
   <position x="493.7" y="791.3" z="122.7" />
   <position x="513.0" y="783.6" z="122.3" />
   <position x="530.9" y="773.2" z="121.9" />
   <position x="547.1" y="760.1" z="121.4" />
   <position x="561.1" y="744.8" z="121.0" />
   <position x="572.9" y="728.1" z="120.6" />
   <position x="577.3" y="721.5" z="120.4" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="505.4" y="787.1" z="122.4" yaw="-22.5" />
    <direction value="right" />
    <distance value="29" />
    <speed value="29" />
    <frequency from="74" to="254" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="56" fog_density="92" sun_altitude_angle="6" sun_azimuth_angle="118" precipitation_deposits="82" wetness="82" wind_intensity="42" />
  </weathers>
 </route>
 <route id="test-tail-0-0067" town="Town15">
  <waypoints>
   <position x="688.6" y="91.3" z="130.7" />
   <position x="675.7" y="106.6" z="129.0" />
   <position x="662.8" y="121.9" z="127.8" />
   <position x="650.0" y="137.2" z="127.4" />
   <position x="635.2" y="148.4" z="127.2" />
   <position x="618.2" y="146.0" z="126.8" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="681.5" y="99.7" z="129.7" yaw="130.1" />
    <direction value="right" />
    <distance value="44" />
    <duration value="69" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="7" sun_altitude_angle="-47" sun_azimuth_angle="170" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="test-tail-0-0068" town="Town15">
  <waypoints>
   <position x="739.2" y="62.1" z="134.5" />
   <position x="754.4" y="75.2" z="134.4" />
   <position x="769.5" y="88.3" z="134.3" />
   <position x="784.7" y="101.3" z="134.1" />
   <position x="799.8" y="114.4" z="134.0" />
   <position x="815.0" y="127.4" z="133.9" />
   <position x="821.0" y="132.7" z="133.8" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="746.8" y="68.7" z="134.4" yaw="40.9" />
    <direction value="right" />
    <distance value="43" />
    <duration value="18" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="45" fog_density="1" sun_altitude_angle="-38" sun_azimuth_angle="145" precipitation_deposits="49" wetness="49" wind_intensity="64" />
  </weathers>
 </route>
 <route id="test-tail-0-0069" town="Town15">
  <waypoints>
   <position x="716.9" y="57.6" z="134.3" />
   <position x="704.1" y="72.9" z="132.9" />
   <position x="691.2" y="88.2" z="131.1" />
   <position x="678.3" y="103.5" z="129.3" />
   <position x="665.4" y="118.8" z="128.0" />
   <position x="653.2" y="133.4" z="127.5" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="710.5" y="65.3" z="133.7" yaw="130.1" />
    <direction value="right" />
    <distance value="43" />
    <duration value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="6" sun_altitude_angle="32" sun_azimuth_angle="200" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="test-tail-0-0070" town="Town04">
  <waypoints>
   <position x="183.1" y="35.9" z="7.9" />
   <position x="203.1" y="36.3" z="6.9" />
   <position x="223.1" y="36.6" z="5.7" />
   <position x="243.1" y="37.0" z="4.5" />
   <position x="263.1" y="37.3" z="3.3" />
   <position x="274.1" y="37.5" z="2.7" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="193.1" y="36.1" z="7.4" yaw="1.0" />
    <direction value="right" />
    <distance value="54" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="92" fog_density="6" sun_altitude_angle="39" sun_azimuth_angle="253" precipitation_deposits="80" wetness="80" wind_intensity="61" />
  </weathers>
 </route>
 <route id="test-tail-0-0071" town="Town04">
  <waypoints>
   <position x="-82.5" y="-181.6" z="0.0" />
   <position x="-97.0" y="-168.3" z="0.0" />
   <position x="-112.3" y="-155.8" z="0.0" />
   <position x="-128.3" y="-144.3" z="0.0" />
   <position x="-144.9" y="-133.7" z="0.0" />
   <position x="-162.1" y="-123.7" z="0.0" />
   <position x="-167.2" y="-120.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="-90.4" y="-174.2" z="0.0" yaw="137.6" />
    <direction value="right" />
    <distance value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="74" fog_density="8" sun_altitude_angle="-65" sun_azimuth_angle="260" precipitation_deposits="85" wetness="85" wind_intensity="52" />
  </weathers>
 </route>
 <route id="test-tail-0-0072" town="Town04">
  <waypoints>
   <position x="179.8" y="-389.0" z="0.0" />
   <position x="160.5" y="-389.1" z="0.0" />
   <position x="139.5" y="-388.0" z="0.0" />
   <position x="118.7" y="-384.3" z="0.0" />
   <position x="98.6" y="-378.0" z="0.0" />
   <position x="79.4" y="-369.2" z="0.0" />
   <position x="58.9" y="-356.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="167.8" y="-389.1" z="0.0" yaw="180.5" />
    <direction value="right" />
    <distance value="37" />
    <speed value="31" />
    <frequency from="101" to="216" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="12" precipitation="0" fog_density="6" sun_altitude_angle="14" sun_azimuth_angle="154" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="test-tail-0-0073" town="Town04">
  <waypoints>
   <position x="-336.6" y="403.6" z="0.0" />
   <position x="-354.6" y="400.8" z="0.0" />
   <position x="-372.2" y="395.9" z="0.0" />
   <position x="-389.1" y="389.1" z="0.0" />
   <position x="-405.2" y="380.5" z="0.0" />
   <position x="-420.2" y="370.1" z="0.0" />
   <position x="-426.6" y="364.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="-348.4" y="402.0" z="0.0" yaw="190.1" />
    <direction value="right" />
    <distance value="43" />
    <speed value="33" />
    <frequency from="74" to="216" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="47" sun_altitude_angle="70" sun_azimuth_angle="315" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="test-tail-0-0074" town="Town15">
  <waypoints>
   <position x="375.8" y="142.5" z="116.1" />
   <position x="360.7" y="129.5" z="116.5" />
   <position x="345.5" y="116.5" z="116.7" />
   <position x="330.3" y="103.5" z="116.9" />
   <position x="315.1" y="90.5" z="117.0" />
   <position x="297.7" y="75.5" z="117.4" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="368.3" y="136.0" z="116.3" yaw="-139.4" />
    <direction value="right" />
    <distance value="52" />
    <speed value="27" />
    <frequency from="83" to="201" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="89" fog_density="5" sun_altitude_angle="0" sun_azimuth_angle="96" precipitation_deposits="73" wetness="73" wind_intensity="9" />
  </weathers>
 </route>
 <route id="test-tail-0-0075" town="Town15">
  <waypoints>
   <position x="971.3" y="697.5" z="119.9" />
   <position x="956.0" y="710.4" z="119.7" />
   <position x="940.7" y="723.2" z="119.6" />
   <position x="925.4" y="736.0" z="119.5" />
   <position x="909.8" y="747.8" z="119.3" />
   <position x="895.8" y="756.5" z="119.2" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="963.6" y="703.9" z="119.8" yaw="139.9" />
    <direction value="right" />
    <distance value="31" />
    <duration value="66" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="45" fog_density="80" sun_altitude_angle="83" sun_azimuth_angle="285" precipitation_deposits="44" wetness="44" wind_intensity="26" />
  </weathers>
 </route>
 <route id="test-tail-0-0076" town="Town04">
  <waypoints>
   <position x="251.1" y="40.6" z="4.0" />
   <position x="271.1" y="40.9" z="2.9" />
   <position x="291.1" y="41.3" z="1.9" />
   <position x="311.1" y="41.6" z="1.2" />
   <position x="331.1" y="42.0" z="0.6" />
   <position x="350.0" y="41.7" z="0.3" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="261.1" y="40.8" z="3.4" yaw="1.0" />
    <direction value="right" />
    <distance value="35" />
    <duration value="78" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="99" fog_density="10" sun_altitude_angle="65" sun_azimuth_angle="290" precipitation_deposits="86" wetness="86" wind_intensity="20" />
  </weathers>
 </route>
 <route id="test-tail-0-0077" town="Town15">
  <waypoints>
   <position x="634.9" y="354.5" z="117.3" />
   <position x="619.6" y="341.7" z="117.6" />
   <position x="604.3" y="328.8" z="117.8" />
   <position x="588.9" y="316.0" z="117.9" />
   <position x="573.6" y="303.2" z="118.0" />
   <position x="558.2" y="290.4" z="118.1" />
   <position x="552.8" y="285.9" z="118.2" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="626.5" y="347.4" z="117.5" yaw="-140.1" />
    <direction value="right" />
    <distance value="39" />
    <duration value="17" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="50" fog_density="4" sun_altitude_angle="14" sun_azimuth_angle="64" precipitation_deposits="70" wetness="70" wind_intensity="68" />
  </weathers>
 </route>
 <route id="test-tail-0-0078" town="Town15">
  <waypoints>
   <position x="556.9" y="489.8" z="115.0" />
   <position x="541.3" y="502.4" z="115.5" />
   <position x="525.8" y="515.0" z="116.1" />
   <position x="510.3" y="527.6" z="116.9" />
   <position x="494.8" y="540.3" z="118.1" />
   <position x="478.5" y="553.5" z="119.6" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="548.3" y="496.7" z="115.3" yaw="140.9" />
    <direction value="right" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="70" sun_altitude_angle="51" sun_azimuth_angle="205" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="test-tail-0-0079" town="Town04">
  <waypoints>
   <position x="152.1" y="-389.0" z="0.0" />
   <position x="131.1" y="-386.8" z="0.0" />
   <position x="110.6" y="-382.0" z="0.0" />
   <position x="90.8" y="-374.8" z="0.0" />
   <position x="72.1" y="-365.1" z="0.0" />
   <position x="54.7" y="-353.1" z="0.0" />
   <position x="45.9" y="-345.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="140.5" y="-388.1" z="0.0" yaw="173.7" />
    <direction value="right" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="1" sun_altitude_angle="34" sun_azimuth_angle="174" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="test-tail-0-0080" town="Town15">
  <waypoints>
   <position x="143.1" y="154.9" z="137.9" />
   <position x="161.6" y="160.0" z="136.4" />
   <position x="177.6" y="171.3" z="135.2" />
   <position x="192.7" y="184.3" z="134.1" />
   <position x="208.0" y="197.3" z="133.2" />
   <position x="222.9" y="210.1" z="132.5" />
   <position x="238.2" y="223.1" z="131.7" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="153.6" y="156.8" z="137.1" yaw="16.5" />
    <direction value="right" />
    <distance value="42" />
    <speed value="25" />
    <frequency from="77" to="243" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="36" fog_density="5" sun_altitude_angle="85" sun_azimuth_angle="87" precipitation_deposits="99" wetness="99" wind_intensity="42" />
  </weathers>
 </route>
 <route id="test-tail-0-0081" town="Town15">
  <waypoints>
   <position x="553.2" y="89.7" z="127.4" />
   <position x="551.3" y="71.9" z="128.4" />
   <position x="562.5" y="56.3" z="129.4" />
   <position x="575.5" y="41.1" z="130.5" />
   <position x="588.6" y="26.0" z="131.6" />
   <position x="601.3" y="11.2" z="132.8" />
   <position x="610.9" y="-0.3" z="133.7" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="550.2" y="80.1" z="128.0" yaw="-93.7" />
    <direction value="right" />
    <distance value="43" />
    <speed value="25" />
    <frequency from="108" to="233" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="0" fog_density="69" sun_altitude_angle="82" sun_azimuth_angle="64" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="test-tail-0-0082" town="Town04">
  <waypoints>
   <position x="56.3" y="-326.7" z="0.0" />
   <position x="70.4" y="-338.6" z="0.0" />
   <position x="85.8" y="-348.7" z="0.0" />
   <position x="102.4" y="-356.9" z="0.0" />
   <position x="119.8" y="-362.9" z="0.0" />
   <position x="137.9" y="-366.6" z="0.0" />
   <position x="148.9" y="-367.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="64.6" y="-334.0" z="0.0" yaw="-39.7" />
    <direction value="right" />
    <distance value="41" />
    <speed value="36" />
    <frequency from="106" to="248" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="9" sun_altitude_angle="61" sun_azimuth_angle="90" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="test-tail-0-0083" town="Town04">
  <waypoints>
   <position x="-441.0" y="351.0" z="0.0" />
   <position x="-452.5" y="336.8" z="0.0" />
   <position x="-462.4" y="321.5" z="0.0" />
   <position x="-470.5" y="305.1" z="0.0" />
   <position x="-476.7" y="288.0" z="0.0" />
   <position x="-478.9" y="280.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-449.2" y="341.2" z="0.0" yaw="232.1" />
    <direction value="right" />
    <distance value="33" />
    <duration value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="5" sun_altitude_angle="86" sun_azimuth_angle="188" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="test-tail-0-0084" town="Town15">
  <waypoints>
   <position x="-152.9" y="-19.3" z="135.4" />
   <position x="-139.0" y="-33.6" z="133.5" />
   <position x="-124.0" y="-46.3" z="131.6" />
   <position x="-106.7" y="-55.5" z="130.2" />
   <position x="-87.8" y="-60.8" z="129.1" />
   <position x="-68.2" y="-62.4" z="128.2" />
   <position x="-56.1" y="-63.0" z="127.7" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="-146.0" y="-26.5" z="134.4" yaw="314.2" />
    <direction value="right" />
    <distance value="56" />
    <duration value="71" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="62" fog_density="87" sun_altitude_angle="63" sun_azimuth_angle="209" precipitation_deposits="95" wetness="95" wind_intensity="29" />
  </weathers>
 </route>
 <route id="test-tail-0-0085" town="Town15">
  <waypoints>
   <position x="-94.5" y="119.5" z="151.0" />
   <position x="-75.5" y="118.8" z="150.6" />
   <position x="-58.1" y="126.7" z="150.2" />
   <position x="-43.1" y="139.7" z="149.8" />
   <position x="-28.1" y="153.0" z="149.4" />
   <position x="-10.2" y="168.9" z="148.9" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="-84.0" y="118.0" z="150.8" yaw="-0.7" />
    <direction value="right" />
    <distance value="42" />
    <duration value="56" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="10" sun_altitude_angle="85" sun_azimuth_angle="218" precipitation_deposits="0" wetness="0" wind_intensity="17" />
  </weathers>
 </route>
 <route id="test-tail-0-0086" town="Town15">
  <waypoints>
   <position x="583.4" y="321.7" z="117.9" />
   <position x="598.8" y="334.5" z="117.8" />
   <position x="614.2" y="347.3" z="117.6" />
   <position x="629.5" y="360.1" z="117.3" />
   <position x="644.3" y="372.5" z="117.1" />
   <position x="651.7" y="379.6" z="117.1" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="593.4" y="330.0" z="117.8" yaw="39.8" />
    <direction value="right" />
    <distance value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="33" precipitation="0" fog_density="9" sun_altitude_angle="36" sun_azimuth_angle="316" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="test-tail-0-0087" town="Town04">
  <waypoints>
   <position x="28.8" y="-304.1" z="0.0" />
   <position x="40.2" y="-319.7" z="0.0" />
   <position x="53.5" y="-333.7" z="0.0" />
   <position x="68.5" y="-345.9" z="0.0" />
   <position x="84.9" y="-356.2" z="0.0" />
   <position x="102.4" y="-364.4" z="0.0" />
   <position x="114.3" y="-368.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="34.8" y="-312.8" z="0.0" yaw="-53.3" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="64" fog_density="82" sun_altitude_angle="-14" sun_azimuth_angle="242" precipitation_deposits="87" wetness="87" wind_intensity="67" />
  </weathers>
 </route>
 <route id="test-tail-0-0088" town="Town15">
  <waypoints>
   <position x="-671.9" y="244.0" z="169.0" />
   <position x="-653.3" y="248.4" z="168.9" />
   <position x="-633.8" y="252.9" z="168.9" />
   <position x="-614.4" y="257.6" z="168.9" />
   <position x="-594.2" y="260.0" z="169.0" />
   <position x="-575.1" y="252.4" z="169.3" />
   <position x="-563.8" y="242.0" z="169.8" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="-660.3" y="246.8" z="169.0" yaw="13.1" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="110" to="255" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="65" fog_density="85" sun_altitude_angle="-21" sun_azimuth_angle="24" precipitation_deposits="79" wetness="79" wind_intensity="18" />
  </weathers>
 </route>
 <route id="test-tail-0-0089" town="Town04">
  <waypoints>
   <position x="399.2" y="-282.0" z="0.0" />
   <position x="391.2" y="-301.6" z="0.0" />
   <position x="380.6" y="-319.9" z="0.0" />
   <position x="367.6" y="-336.6" z="0.0" />
   <position x="352.4" y="-351.4" z="0.0" />
   <position x="335.4" y="-364.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="395.5" y="-291.9" z="0.0" yaw="247.7" />
    <direction value="right" />
    <distance value="30" />
    <speed value="35" />
    <frequency from="85" to="200" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="65" fog_density="4" sun_altitude_angle="-68" sun_azimuth_angle="175" precipitation_deposits="42" wetness="42" wind_intensity="68" />
  </weathers>
 </route>
 <route id="test-tail-0-0090" town="Town04">
  <waypoints>
   <position x="-201.6" y="432.1" z="0.0" />
   <position x="-180.7" y="431.3" z="0.0" />
   <position x="-159.7" y="428.5" z="0.0" />
   <position x="-139.0" y="423.6" z="0.0" />
   <position x="-119.0" y="416.7" z="0.0" />
   <position x="-99.7" y="407.7" z="0.0" />
   <position x="-94.1" y="404.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="-190.2" y="431.9" z="0.0" yaw="-2.1" />
    <direction value="right" />
    <distance value="26" />
    <speed value="41" />
    <frequency from="105" to="185" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="1" sun_altitude_angle="55" sun_azimuth_angle="228" precipitation_deposits="95" wetness="95" wind_intensity="51" />
  </weathers>
 </route>
 <route id="test-tail-0-0091" town="Town15">
  <waypoints>
   <position x="-696.3" y="238.3" z="169.0" />
   <position x="-676.8" y="242.9" z="169.0" />
   <position x="-658.1" y="247.3" z="169.0" />
   <position x="-638.7" y="251.8" z="168.9" />
   <position x="-619.2" y="256.5" z="168.8" />
   <position x="-599.4" y="260.1" z="169.0" />
   <position x="-590.0" y="259.4" z="169.1" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-685.6" y="240.9" z="169.0" yaw="13.3" />
    <direction value="right" />
    <distance value="48" />
    <duration value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="1" sun_altitude_angle="-71" sun_azimuth_angle="187" precipitation_deposits="67" wetness="67" wind_intensity="51" />
  </weathers>
 </route>
 <route id="test-tail-0-0092" town="Town04">
  <waypoints>
   <position x="377.1" y="-336.2" z="0.0" />
   <position x="361.9" y="-352.3" z="0.0" />
   <position x="344.7" y="-366.2" z="0.0" />
   <position x="325.8" y="-377.7" z="0.0" />
   <position x="305.5" y="-386.4" z="0.0" />
   <position x="284.2" y="-392.4" z="0.0" />
   <position x="277.6" y="-393.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="368.3" y="-346.1" z="0.0" yaw="225.9" />
    <direction value="right" />
    <distance value="42" />
    <duration value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="1" sun_altitude_angle="45" sun_azimuth_angle="289" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="test-tail-0-0093" town="Town04">
  <waypoints>
   <position x="27.6" y="295.8" z="0.0" />
   <position x="41.6" y="281.7" z="0.0" />
   <position x="56.1" y="268.5" z="0.0" />
   <position x="71.5" y="256.2" z="0.0" />
   <position x="87.6" y="245.1" z="0.0" />
   <position x="96.8" y="239.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="34.6" y="288.8" z="0.0" yaw="-45.2" />
    <direction value="right" />
    <distance value="41" />
    <duration value="60" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="0" sun_altitude_angle="39" sun_azimuth_angle="216" precipitation_deposits="58" wetness="58" wind_intensity="57" />
  </weathers>
 </route>
 <route id="test-tail-0-0094" town="Town15">
  <waypoints>
   <position x="533.1" y="767.3" z="121.7" />
   <position x="548.3" y="754.0" z="121.3" />
   <position x="561.4" y="738.6" z="120.9" />
   <position x="572.8" y="722.0" z="120.5" />
   <position x="584.5" y="706.2" z="120.1" />
   <position x="591.6" y="699.7" z="119.9" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="541.7" y="760.3" z="121.5" yaw="-41.5" />
    <direction value="right" />
    <distance value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="43" fog_density="1" sun_altitude_angle="-75" sun_azimuth_angle="300" precipitation_deposits="79" wetness="79" wind_intensity="43" />
  </weathers>
 </route>
 <route id="test-tail-0-0095" town="Town15">
  <waypoints>
   <position x="468.7" y="229.7" z="117.9" />
   <position x="484.1" y="242.6" z="118.3" />
   <position x="499.4" y="255.4" z="118.4" />
   <position x="514.7" y="268.2" z="118.4" />
   <position x="530.1" y="281.1" z="118.3" />
   <position x="545.4" y="293.9" z="118.2" />
   <position x="554.7" y="301.6" z="118.1" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="478.7" y="238.1" z="118.2" yaw="40.0" />
    <direction value="right" />
    <distance value="51" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="9" sun_altitude_angle="70" sun_azimuth_angle="210" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="test-tail-0-0096" town="Town04">
  <waypoints>
   <position x="-92.7" y="379.2" z="0.0" />
   <position x="-109.2" y="389.0" z="0.0" />
   <position x="-126.5" y="397.1" z="0.0" />
   <position x="-144.5" y="403.4" z="0.0" />
   <position x="-163.1" y="407.8" z="0.0" />
   <position x="-182.0" y="410.4" z="0.0" />
   <position x="-192.5" y="411.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="-103.3" y="385.7" z="0.0" yaw="150.1" />
    <direction value="right" />
    <distance value="39" />
    <speed value="32" />
    <frequency from="93" to="212" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="48" fog_density="72" sun_altitude_angle="6" sun_azimuth_angle="165" precipitation_deposits="67" wetness="67" wind_intensity="88" />
  </weathers>
 </route>
 <route id="test-tail-0-0097" town="Town04">
  <waypoints>
   <position x="-2.0" y="277.7" z="0.0" />
   <position x="2.7" y="257.7" z="0.0" />
   <position x="5.4" y="237.4" z="0.0" />
   <position x="6.0" y="217.0" z="0.0" />
   <position x="5.9" y="197.0" z="0.0" />
   <position x="5.8" y="176.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="1.0" y="265.8" z="0.0" yaw="-77.3" />
    <direction value="left" />
    <distance value="26" />
    <speed value="36" />
    <frequency from="100" to="234" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="50" sun_altitude_angle="19" sun_azimuth_angle="97" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="test-tail-0-0098" town="Town04">
  <waypoints>
   <position x="332.5" y="-344.8" z="0.0" />
   <position x="346.9" y="-332.8" z="0.0" />
   <position x="359.6" y="-318.9" z="0.0" />
   <position x="370.3" y="-303.4" z="0.0" />
   <position x="378.7" y="-286.6" z="0.0" />
   <position x="384.9" y="-268.9" z="0.0" />
   <position x="388.8" y="-247.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="342.1" y="-337.2" z="0.0" yaw="41.0" />
    <direction value="right" />
    <distance value="55" />
    <speed value="37" />
    <frequency from="70" to="243" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="35" fog_density="3" sun_altitude_angle="42" sun_azimuth_angle="212" precipitation_deposits="95" wetness="95" wind_intensity="47" />
  </weathers>
 </route>
 <route id="test-tail-0-0099" town="Town15">
  <waypoints>
   <position x="-183.2" y="6.7" z="139.4" />
   <position x="-197.3" y="20.8" z="141.4" />
   <position x="-212.8" y="33.0" z="143.3" />
   <position x="-229.9" y="42.9" z="145.3" />
   <position x="-248.2" y="50.4" z="147.3" />
   <position x="-256.7" y="53.4" z="148.2" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-191.6" y="15.3" z="140.6" yaw="134.7" />
    <direction value="right" />
    <distance value="28" />
    <duration value="65" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="9" sun_altitude_angle="11" sun_azimuth_angle="128" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="test-tail-0-0100" town="Town04">
  <waypoints>
   <position x="-145.6" y="396.4" z="0.0" />
   <position x="-163.5" y="400.8" z="0.0" />
   <position x="-181.7" y="403.3" z="0.0" />
   <position x="-200.3" y="404.1" z="0.0" />
   <position x="-220.3" y="404.1" z="0.0" />
   <position x="-232.3" y="404.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="-156.3" y="399.2" z="0.0" yaw="166.8" />
    <direction value="right" />
    <distance value="44" />
    <duration value="60" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="82" fog_density="10" sun_altitude_angle="86" sun_azimuth_angle="138" precipitation_deposits="73" wetness="73" wind_intensity="56" />
  </weathers>
 </route>
 <route id="test-tail-0-0101" town="Town15">
  <waypoints>
   <position x="626.9" y="433.2" z="116.1" />
   <position x="611.3" y="445.8" z="115.5" />
   <position x="595.8" y="458.4" z="114.9" />
   <position x="580.2" y="470.9" z="114.5" />
   <position x="564.7" y="483.5" z="114.8" />
   <position x="549.1" y="496.1" z="115.2" />
   <position x="541.3" y="502.4" z="115.5" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="617.6" y="440.8" z="115.7" yaw="141.1" />
    <direction value="right" />
    <distance value="55" />
    <duration value="63" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="42" precipitation="0" fog_density="9" sun_altitude_angle="76" sun_azimuth_angle="128" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="test-tail-0-0102" town="Town04">
  <waypoints>
   <position x="82.6" y="-374.8" z="0.0" />
   <position x="63.9" y="-364.0" z="0.0" />
   <position x="46.8" y="-351.1" z="0.0" />
   <position x="31.3" y="-336.1" z="0.0" />
   <position x="17.9" y="-319.3" z="0.0" />
   <position x="8.7" y="-304.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="72.2" y="-369.2" z="0.0" yaw="149.7" />
    <direction value="right" />
    <distance value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="55" fog_density="3" sun_altitude_angle="-50" sun_azimuth_angle="20" precipitation_deposits="94" wetness="94" wind_intensity="64" />
  </weathers>
 </route>
 <route id="test-tail-0-0103" town="Town04">
  <waypoints>
   <position x="63.1" y="-332.9" z="0.0" />
   <position x="77.9" y="-343.9" z="0.0" />
   <position x="94.0" y="-353.1" z="0.0" />
   <position x="111.0" y="-360.1" z="0.0" />
   <position x="128.8" y="-365.0" z="0.0" />
   <position x="143.4" y="-367.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="71.1" y="-339.2" z="0.0" yaw="-36.5" />
    <direction value="right" />
    <distance value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="49" fog_density="53" sun_altitude_angle="33" sun_azimuth_angle="73" precipitation_deposits="46" wetness="46" wind_intensity="56" />
  </weathers>
 </route>
 <route id="test-tail-0-0104" town="Town15">
  <waypoints>
   <position x="424.1" y="-208.6" z="147.5" />
   <position x="439.3" y="-195.6" z="146.4" />
   <position x="454.5" y="-182.6" z="145.2" />
   <position x="469.7" y="-169.6" z="144.0" />
   <position x="484.9" y="-156.6" z="142.9" />
   <position x="500.1" y="-143.5" z="141.8" />
   <position x="512.2" y="-133.1" z="141.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="433.3" y="-200.8" z="146.8" yaw="40.6" />
    <direction value="right" />
    <distance value="54" />
    <speed value="29" />
    <frequency from="71" to="243" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="3" sun_altitude_angle="71" sun_azimuth_angle="358" precipitation_deposits="0" wetness="0" wind_intensity="86" snow="93" />
  </weathers>
 </route>
 <route id="test-tail-0-0105" town="Town15">
  <waypoints>
   <position x="142.2" y="154.9" z="138.0" />
   <position x="160.8" y="159.6" z="136.5" />
   <position x="176.8" y="170.7" z="135.2" />
   <position x="192.0" y="183.7" z="134.1" />
   <position x="207.2" y="196.7" z="133.3" />
   <position x="222.2" y="209.5" z="132.5" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="155.4" y="157.4" z="136.9" yaw="18.7" />
    <direction value="right" />
    <distance value="53" />
    <speed value="29" />
    <frequency from="99" to="221" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="95" fog_density="2" sun_altitude_angle="31" sun_azimuth_angle="114" precipitation_deposits="45" wetness="45" wind_intensity="25" />
  </weathers>
 </route>
 <route id="test-tail-0-0106" town="Town04">
  <waypoints>
   <position x="42.7" y="-311.6" z="0.0" />
   <position x="55.0" y="-325.4" z="0.0" />
   <position x="68.9" y="-337.5" z="0.0" />
   <position x="84.2" y="-347.8" z="0.0" />
   <position x="100.7" y="-356.1" z="0.0" />
   <position x="120.7" y="-363.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="49.2" y="-319.4" z="0.0" yaw="-47.9" />
    <direction value="left" />
    <distance value="27" />
    <speed value="32" />
    <frequency from="87" to="205" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="2" sun_altitude_angle="2" sun_azimuth_angle="141" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="test-tail-0-0107" town="Town04">
  <waypoints>
   <position x="-482.7" y="175.7" z="0.0" />
   <position x="-482.6" y="155.7" z="0.0" />
   <position x="-482.5" y="135.7" z="0.0" />
   <position x="-482.3" y="115.7" z="0.0" />
   <position x="-482.2" y="95.7" z="0.0" />
   <position x="-480.0" y="80.1" z="0.0" />
   <position x="-478.3" y="74.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-482.6" y="164.7" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="46" />
    <duration value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="4" sun_altitude_angle="76" sun_azimuth_angle="290" precipitation_deposits="0" wetness="0" wind_intensity="35" snow="55" />
  </weathers>
 </route>
 <route id="test-tail-0-0108" town="Town15">
  <waypoints>
   <position x="640.0" y="422.5" z="116.6" />
   <position x="624.6" y="435.1" z="116.0" />
   <position x="609.0" y="447.7" z="115.4" />
   <position x="593.4" y="460.3" z="114.8" />
   <position x="577.9" y="472.8" z="114.5" />
   <position x="566.2" y="482.2" z="114.8" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="630.8" y="430.1" z="116.3" yaw="141.1" />
    <direction value="right" />
    <distance value="54" />
    <duration value="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="32" fog_density="10" sun_altitude_angle="88" sun_azimuth_angle="107" precipitation_deposits="66" wetness="66" wind_intensity="7" />
  </weathers>
 </route>
 <route id="test-tail-0-0109" town="Town04">
  <waypoints>
   <position x="-122.6" y="-148.2" z="0.0" />
   <position x="-139.0" y="-137.3" z="0.0" />
   <position x="-156.0" y="-127.2" z="0.0" />
   <position x="-173.3" y="-117.6" z="0.0" />
   <position x="-191.0" y="-109.3" z="0.0" />
   <position x="-208.4" y="-102.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="-130.7" y="-142.7" z="0.0" yaw="146.3" />
    <direction value="right" />
    <distance value="44" />
    <duration value="88" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="15" precipitation="0" fog_density="10" sun_altitude_angle="35" sun_azimuth_angle="104" precipitation_deposits="94" wetness="94" wind_intensity="6" />
  </weathers>
 </route>
 <route id="test-tail-0-0110" town="Town15">
  <waypoints>
   <position x="-184.4" y="146.9" z="153.4" />
   <position x="-204.3" y="145.4" z="154.8" />
   <position x="-224.2" y="145.0" z="156.1" />
   <position x="-244.2" y="145.1" z="157.2" />
   <position x="-264.2" y="145.1" z="158.0" />
   <position x="-283.2" y="145.1" z="158.7" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="-196.3" y="145.9" z="154.3" yaw="-176.0" />
    <direction value="right" />
    <distance value="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="40" fog_density="6" sun_altitude_angle="-22" sun_azimuth_angle="183" precipitation_deposits="84" wetness="84" wind_intensity="42" />
  </weathers>
 </route>
 <route id="test-tail-0-0111" town="Town04">
  <waypoints>
   <position x="-58.6" y="30.4" z="10.0" />
   <position x="-38.7" y="30.4" z="10.3" />
   <position x="-18.7" y="30.5" z="10.7" />
   <position x="1.3" y="30.6" z="11.0" />
   <position x="21.3" y="30.7" z="11.0" />
   <position x="43.3" y="30.8" z="11.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="-45.7" y="30.4" z="10.2" yaw="0.2" />
    <direction value="right" />
    <distance value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="6" sun_altitude_angle="-69" sun_azimuth_angle="163" precipitation_deposits="0" wetness="0" wind_intensity="23" />
  </weathers>
 </route>
 <route id="test-tail-0-0112" town="Town15">
  <waypoints>
   <position x="-196.6" y="24.9" z="141.6" />
   <position x="-182.2" y="10.8" z="139.6" />
   <position x="-168.3" y="-3.6" z="137.6" />
   <position x="-154.3" y="-17.9" z="135.6" />
   <position x="-140.4" y="-32.2" z="133.7" />
   <position x="-125.6" y="-45.1" z="131.8" />
   <position x="-118.1" y="-49.9" z="131.1" />
  </waypoints>
  <scenarios>
   <scenario name="LostMattress_1" type="LostMattress">
    <trigger_point x="-187.8" y="16.5" z="140.4" yaw="314.2" />
    <direction value="right" />
    <distance value="27" />
    <speed value="42" />
    <frequency from="98" to="242" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="2" sun_altitude_angle="7" sun_azimuth_angle="12" precipitation_deposits="47" wetness="47" wind_intensity="69" />
  </weathers>
 </route>
 <route id="test-tail-0-0113" town="Town04">
  <waypoints>
   <position x="-113.9" y="-154.6" z="0.0" />
   <position x="-129.9" y="-143.2" z="0.0" />
   <position x="-146.6" y="-132.7" z="0.0" />
   <position x="-163.8" y="-122.7" z="0.0" />
   <position x="-181.2" y="-113.7" z="0.0" />
   <position x="-199.2" y="-105.9" z="0.0" />
   <position x="-217.7" y="-99.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LostTyres_1" type="LostTyres">
    <trigger_point x="-121.8" y="-148.8" z="0.0" yaw="144.5" />
    <direction value="right" />
    <distance value="34" />
    <speed value="42" />
    <frequency from="77" to="210" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="9" sun_altitude_angle="-81" sun_azimuth_angle="205" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="test-tail-0-0114" town="Town15">
  <waypoints>
   <position x="774.9" y="328.4" z="122.5" />
   <position x="790.4" y="315.9" z="123.7" />
   <position x="806.0" y="303.3" z="124.9" />
   <position x="821.5" y="290.7" z="126.1" />
   <position x="837.1" y="278.1" z="127.3" />
   <position x="853.4" y="264.9" z="128.6" />
  </waypoints>
  <scenarios>
   <scenario name="DroppedPipe_1" type="DroppedPipe">
    <trigger_point x="783.4" y="321.5" z="123.1" yaw="-38.9" />
    <direction value="right" />
    <distance value="46" />
    <speed value="44" />
    <frequency from="78" to="221" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="51" fog_density="4" sun_altitude_angle="44" sun_azimuth_angle="300" precipitation_deposits="63" wetness="63" wind_intensity="46" />
  </weathers>
 </route>
 <route id="test-tail-0-0115" town="Town15">
  <waypoints>
   <position x="-399.2" y="142.1" z="160.1" />
   <position x="-419.2" y="142.2" z="160.4" />
   <position x="-438.2" y="142.2" z="160.8" />
   <position x="-457.2" y="142.2" z="161.2" />
   <position x="-477.2" y="142.2" z="161.8" />
   <position x="-496.2" y="142.2" z="162.5" />
  </waypoints>
  <scenarios>
   <scenario name="LooseHorse_1" type="LooseHorse">
    <trigger_point x="-409.2" y="142.1" z="160.2" yaw="180.0" />
    <direction value="right" />
    <distance value="36" />
    <duration value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="3" sun_altitude_angle="77" sun_azimuth_angle="337" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="test-tail-0-0116" town="Town15">
  <waypoints>
   <position x="-1025.8" y="108.5" z="168.0" />
   <position x="-1008.5" y="118.6" z="168.1" />
   <position x="-990.6" y="127.8" z="168.6" />
   <position x="-972.0" y="135.5" z="169.7" />
   <position x="-952.9" y="141.8" z="170.8" />
   <position x="-928.5" y="147.6" z="171.9" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingGuard_1" type="CrossingGuard">
    <trigger_point x="-1014.6" y="115.1" z="168.0" yaw="30.2" />
    <direction value="right" />
    <distance value="55" />
    <duration value="82" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="3" sun_altitude_angle="5" sun_azimuth_angle="53" precipitation_deposits="0" wetness="0" wind_intensity="38" />
  </weathers>
 </route>
 <route id="test-tail-0-0117" town="Town04">
  <waypoints>
   <position x="-129.8" y="424.4" z="0.0" />
   <position x="-109.7" y="416.5" z="0.0" />
   <position x="-90.5" y="406.7" z="0.0" />
   <position x="-72.4" y="394.9" z="0.0" />
   <position x="-55.6" y="381.4" z="0.0" />
   <position x="-40.2" y="366.3" z="0.0" />
   <position x="-35.2" y="360.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PoliceCordon_1" type="PoliceCordon">
    <trigger_point x="-118.7" y="420.3" z="0.0" yaw="-21.7" />
    <direction value="right" />
    <distance value="48" />
    <duration value="88" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="7" sun_altitude_angle="17" sun_azimuth_angle="239" precipitation_deposits="0" wetness="0" wind_intensity="90" snow="90" />
  </weathers>
 </route>
 <route id="test-tail-0-0118" town="Town15">
  <waypoints>
   <position x="489.5" y="-156.9" z="142.7" />
   <position x="474.3" y="-169.9" z="143.8" />
   <position x="459.1" y="-182.9" z="145.0" />
   <position x="443.9" y="-195.9" z="146.2" />
   <position x="428.7" y="-208.9" z="147.3" />
   <position x="420.4" y="-216.1" z="147.9" />
  </waypoints>
  <scenarios>
   <scenario name="SpiltStraw_1" type="SpiltStraw">
    <trigger_point x="481.9" y="-163.4" z="143.3" yaw="-139.4" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="0" sun_altitude_angle="77" sun_azimuth_angle="291" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="test-tail-0-0119" town="Town04">
  <waypoints>
   <position x="264.7" y="-370.6" z="0.0" />
   <position x="283.3" y="-367.5" z="0.0" />
   <position x="301.2" y="-361.9" z="0.0" />
   <position x="318.2" y="-353.9" z="0.0" />
   <position x="334.0" y="-343.7" z="0.0" />
   <position x="342.8" y="-336.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ChalkDrawing_1" type="ChalkDrawing">
    <trigger_point x="276.8" y="-368.8" z="0.0" yaw="10.7" />
    <direction value="right" />
    <distance value="50" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="55" sun_altitude_angle="18" sun_azimuth_angle="78" precipitation_deposits="0" wetness="0" wind_intensity="43" />
  </weathers>
 </route>
</routes>
