<routes>
 <route id="train-tail-0-0000" town="Town10HD">
  <waypoints>
   <position x="71.5" y="-67.5" z="0.0" />
   <position x="50.8" y="-67.9" z="0.0" />
   <position x="30.8" y="-67.9" z="0.0" />
   <position x="10.8" y="-67.9" z="0.0" />
   <position x="-8.3" y="-68.1" z="0.0" />
   <position x="-27.3" y="-68.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="59.8" y="-67.9" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="48" />
    <speed value="32" />
    <frequency from="92" to="228" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="32" fog_density="95" sun_altitude_angle="66" sun_azimuth_angle="296" precipitation_deposits="89" wetness="89" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-tail-0-0001" town="Town07">
  <waypoints>
   <position x="66.0" y="-107.0" z="8.1" />
   <position x="66.3" y="-127.5" z="9.4" />
   <position x="56.4" y="-145.5" z="8.7" />
   <position x="47.1" y="-162.4" z="7.2" />
   <position x="44.3" y="-181.7" z="5.6" />
   <position x="43.7" y="-191.7" z="4.8" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="67.3" y="-116.1" z="8.8" yaw="-87.0" />
    <direction value="right" />
    <distance value="45" />
    <speed value="34" />
    <frequency from="92" to="229" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="0" fog_density="2" sun_altitude_angle="75" sun_azimuth_angle="111" precipitation_deposits="0" wetness="0" wind_intensity="38" snow="81" />
  </weathers>
 </route>
 <route id="train-tail-0-0002" town="Town06">
  <waypoints>
   <position x="584.5" y="251.7" z="0.0" />
   <position x="604.8" y="251.6" z="0.0" />
   <position x="627.1" y="247.9" z="0.0" />
   <position x="648.6" y="239.1" z="0.0" />
   <position x="666.6" y="219.5" z="0.0" />
   <position x="671.0" y="205.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="594.5" y="251.7" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="70" sun_altitude_angle="82" sun_azimuth_angle="177" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-tail-0-0003" town="Town03">
  <waypoints>
   <position x="247.6" y="-80.8" z="0.0" />
   <position x="248.1" y="-100.8" z="0.0" />
   <position x="248.6" y="-120.8" z="0.0" />
   <position x="249.0" y="-141.0" z="0.0" />
   <position x="246.1" y="-163.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="247.9" y="-93.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="3" sun_altitude_angle="80" sun_azimuth_angle="148" precipitation_deposits="80" wetness="80" wind_intensity="96" />
  </weathers>
 </route>
 <route id="train-tail-0-0004" town="Town05">
  <waypoints>
   <position x="9.2" y="191.1" z="0.0" />
   <position x="-10.8" y="191.1" z="0.1" />
   <position x="-30.8" y="191.1" z="1.3" />
   <position x="-50.8" y="191.1" z="3.6" />
   <position x="-70.8" y="191.1" z="5.9" />
   <position x="-83.8" y="191.1" z="7.3" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-3.8" y="191.1" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="46" />
    <speed value="35" />
    <frequency from="105" to="220" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="5" sun_altitude_angle="-28" sun_azimuth_angle="53" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-tail-0-0005" town="Town01">
  <waypoints>
   <position x="123.4" y="133.4" z="0.0" />
   <position x="143.4" y="133.4" z="0.0" />
   <position x="163.4" y="133.4" z="0.0" />
   <position x="183.4" y="133.5" z="0.0" />
   <position x="203.4" y="133.5" z="0.0" />
   <position x="213.4" y="133.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="134.4" y="133.4" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="38" />
    <speed value="40" />
    <frequency from="87" to="258" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="35" fog_density="10" sun_altitude_angle="-11" sun_azimuth_angle="34" precipitation_deposits="44" wetness="44" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-tail-0-0006" town="Town01">
  <waypoints>
   <position x="234.4" y="199.2" z="0.0" />
   <position x="254.4" y="199.2" z="0.0" />
   <position x="274.4" y="199.2" z="0.0" />
   <position x="294.4" y="199.2" z="0.0" />
   <position x="318.4" y="199.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="246.4" y="199.2" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="6" sun_altitude_angle="-77" sun_azimuth_angle="25" precipitation_deposits="65" wetness="65" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-tail-0-0007" town="Town01">
  <waypoints>
   <position x="-2.0" y="164.0" z="0.0" />
   <position x="-2.0" y="184.0" z="0.0" />
   <position x="-2.0" y="204.0" z="0.0" />
   <position x="-2.0" y="224.0" z="0.0" />
   <position x="-2.0" y="244.0" z="0.0" />
   <position x="-2.0" y="254.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-2.0" y="177.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="3" sun_altitude_angle="13" sun_azimuth_angle="38" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="train-tail-0-0008" town="Town03">
  <waypoints>
   <position x="220.8" y="184.5" z="2.1" />
   <position x="234.5" y="167.7" z="1.7" />
   <position x="241.5" y="147.1" z="1.2" />
   <position x="242.5" y="126.5" z="0.8" />
   <position x="243.0" y="106.5" z="0.4" />
   <position x="243.6" y="82.5" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="229.7" y="175.0" z="1.8" yaw="307.1" />
    <direction value="right" />
    <distance value="46" />
    <speed value="38" />
    <frequency from="87" to="184" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="7" sun_altitude_angle="52" sun_azimuth_angle="221" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-tail-0-0009" town="Town10HD">
  <waypoints>
   <position x="108.4" y="-34.9" z="0.0" />
   <position x="97.3" y="-54.4" z="0.0" />
   <position x="78.2" y="-66.0" z="0.0" />
   <position x="56.8" y="-67.9" z="0.0" />
   <position x="36.8" y="-67.9" z="0.0" />
   <position x="21.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="103.5" y="-46.4" z="0.0" yaw="-121.1" />
    <direction value="right" />
    <distance value="46" />
    <speed value="29" />
    <frequency from="85" to="203" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="8" sun_altitude_angle="38" sun_azimuth_angle="258" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="train-tail-0-0010" town="Town07">
  <waypoints>
   <position x="-120.1" y="-213.5" z="6.0" />
   <position x="-101.4" y="-204.8" z="7.3" />
   <position x="-81.1" y="-208.7" z="6.6" />
   <position x="-67.0" y="-223.7" z="5.1" />
   <position x="-55.2" y="-238.7" z="3.5" />
   <position x="-41.2" y="-244.1" z="2.2" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-111.5" y="-207.7" z="6.9" yaw="384.9" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="7" sun_altitude_angle="81" sun_azimuth_angle="180" precipitation_deposits="0" wetness="0" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-tail-0-0011" town="Town12">
  <waypoints>
   <position x="-4285.8" y="1597.5" z="323.2" />
   <position x="-4267.2" y="1593.1" z="324.1" />
   <position x="-4248.7" y="1597.6" z="324.8" />
   <position x="-4234.2" y="1610.2" z="325.5" />
   <position x="-4223.7" y="1627.2" z="325.6" />
   <position x="-4220.2" y="1632.1" z="325.7" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-4273.0" y="1593.5" z="323.9" yaw="-7.9" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="3" sun_altitude_angle="46" sun_azimuth_angle="326" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-tail-0-0012" town="Town06">
  <waypoints>
   <position x="-228.5" y="-11.7" z="0.0" />
   <position x="-247.5" y="-11.5" z="0.0" />
   <position x="-266.9" y="-11.0" z="0.0" />
   <position x="-285.3" y="-8.0" z="0.0" />
   <position x="-303.1" y="-2.3" z="0.0" />
   <position x="-315.8" y="3.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-239.5" y="-11.6" z="0.0" yaw="179.5" />
    <direction value="left" />
    <distance value="46" />
    <speed value="27" />
    <frequency from="75" to="194" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="0" fog_density="100" sun_altitude_angle="51" sun_azimuth_angle="60" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-tail-0-0013" town="Town07">
  <waypoints>
   <position x="-198.4" y="-44.8" z="0.0" />
   <position x="-198.4" y="-64.8" z="0.0" />
   <position x="-198.4" y="-84.8" z="0.0" />
   <position x="-198.4" y="-104.8" z="0.0" />
   <position x="-198.3" y="-124.8" z="0.0" />
   <position x="-198.3" y="-133.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-198.4" y="-55.8" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="37" />
    <speed value="27" />
    <frequency from="104" to="259" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="2" sun_altitude_angle="5" sun_azimuth_angle="321" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="train-tail-0-0014" town="Town12">
  <waypoints>
   <position x="2410.1" y="5563.6" z="370.1" />
   <position x="2410.0" y="5543.6" z="370.1" />
   <position x="2409.9" y="5523.6" z="370.2" />
   <position x="2409.8" y="5503.6" z="370.2" />
   <position x="2409.7" y="5483.6" z="370.2" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="2410.0" y="5553.6" z="370.1" yaw="269.7" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="0" fog_density="49" sun_altitude_angle="7" sun_azimuth_angle="126" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-tail-0-0015" town="Town10HD">
  <waypoints>
   <position x="98.9" y="-52.7" z="0.0" />
   <position x="80.3" y="-65.3" z="0.0" />
   <position x="58.8" y="-67.9" z="0.0" />
   <position x="38.8" y="-67.9" z="0.0" />
   <position x="18.8" y="-67.9" z="0.0" />
   <position x="-0.5" y="-68.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="90.4" y="-60.2" z="0.0" yaw="-145.9" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="6" sun_altitude_angle="20" sun_azimuth_angle="165" precipitation_deposits="63" wetness="63" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-tail-0-0016" town="Town07">
  <waypoints>
   <position x="60.8" y="-139.8" z="9.2" />
   <position x="49.6" y="-156.1" z="7.7" />
   <position x="44.7" y="-174.7" z="6.1" />
   <position x="43.4" y="-194.7" z="4.6" />
   <position x="40.8" y="-214.6" z="3.0" />
   <position x="37.7" y="-223.6" z="2.3" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="53.0" y="-150.1" z="8.3" yaw="236.9" />
    <direction value="right" />
    <distance value="47" />
    <speed value="43" />
    <frequency from="72" to="235" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="7" sun_altitude_angle="34" sun_azimuth_angle="93" precipitation_deposits="60" wetness="60" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-tail-0-0017" town="Town06">
  <waypoints>
   <position x="-348.6" y="231.2" z="0.0" />
   <position x="-332.5" y="239.5" z="0.0" />
   <position x="-311.6" y="243.6" z="0.0" />
   <position x="-291.2" y="243.8" z="0.0" />
   <position x="-271.2" y="243.7" z="0.0" />
   <position x="-246.2" y="243.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-339.6" y="236.7" z="0.0" yaw="384.0" />
    <direction value="left" />
    <distance value="46" />
    <speed value="26" />
    <frequency from="75" to="239" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="6" sun_altitude_angle="3" sun_azimuth_angle="225" precipitation_deposits="72" wetness="72" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-tail-0-0018" town="Town06">
  <waypoints>
   <position x="-367.9" y="47.6" z="0.0" />
   <position x="-370.2" y="67.8" z="0.0" />
   <position x="-370.6" y="87.8" z="0.0" />
   <position x="-370.7" y="107.9" z="0.0" />
   <position x="-370.4" y="127.9" z="0.0" />
   <position x="-370.1" y="145.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-369.7" y="57.7" z="0.0" yaw="95.9" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="84" fog_density="5" sun_altitude_angle="-80" sun_azimuth_angle="61" precipitation_deposits="71" wetness="71" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-tail-0-0019" town="Town12">
  <waypoints>
   <position x="-1338.1" y="5805.3" z="373.6" />
   <position x="-1356.6" y="5812.9" z="373.7" />
   <position x="-1375.2" y="5820.5" z="373.9" />
   <position x="-1393.7" y="5828.1" z="374.2" />
   <position x="-1412.2" y="5835.6" z="374.4" />
   <position x="-1420.5" y="5839.0" z="374.5" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-1350.2" y="5810.2" z="373.7" yaw="157.7" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="32" fog_density="95" sun_altitude_angle="73" sun_azimuth_angle="159" precipitation_deposits="66" wetness="66" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-tail-0-0020" town="Town03">
  <waypoints>
   <position x="229.5" y="86.6" z="0.1" />
   <position x="229.0" y="106.6" z="0.4" />
   <position x="228.5" y="126.6" z="0.8" />
   <position x="227.6" y="145.3" z="1.3" />
   <position x="222.1" y="161.2" z="1.7" />
   <position x="211.4" y="174.2" z="2.1" />
   <position x="202.0" y="180.5" z="2.3" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="229.2" y="97.6" z="0.3" yaw="91.4" />
    <direction value="right" />
    <distance value="47" />
    <speed value="28" />
    <frequency from="78" to="213" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="88" fog_density="0" sun_altitude_angle="12" sun_azimuth_angle="265" precipitation_deposits="47" wetness="47" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-tail-0-0021" town="Town10HD">
  <waypoints>
   <position x="38.4" y="-60.9" z="0.0" />
   <position x="58.4" y="-60.9" z="0.0" />
   <position x="77.6" y="-58.9" z="0.0" />
   <position x="93.4" y="-48.4" z="0.0" />
   <position x="102.0" y="-31.6" z="0.0" />
   <position x="102.9" y="-9.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="48.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="39" />
    <speed value="38" />
    <frequency from="85" to="189" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="0" fog_density="64" sun_altitude_angle="51" sun_azimuth_angle="299" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-tail-0-0022" town="Town07">
  <waypoints>
   <position x="-114.5" y="-213.1" z="6.4" />
   <position x="-126.9" y="-227.9" z="4.7" />
   <position x="-142.6" y="-241.1" z="2.9" />
   <position x="-162.3" y="-246.5" z="1.2" />
   <position x="-186.5" y="-247.7" z="-0.1" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-122.5" y="-221.1" z="5.4" yaw="235.6" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="4" sun_altitude_angle="63" sun_azimuth_angle="125" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-tail-0-0023" town="Town01">
  <waypoints>
   <position x="-2.0" y="144.0" z="0.0" />
   <position x="-2.0" y="164.0" z="0.0" />
   <position x="-2.0" y="184.0" z="0.0" />
   <position x="-2.0" y="204.0" z="0.0" />
   <position x="-2.0" y="224.0" z="0.0" />
   <position x="-2.0" y="231.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-2.0" y="154.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="0" sun_altitude_angle="10" sun_azimuth_angle="177" precipitation_deposits="71" wetness="71" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-tail-0-0024" town="Town05">
  <waypoints>
   <position x="-129.8" y="187.6" z="8.4" />
   <position x="-148.8" y="187.3" z="8.6" />
   <position x="-165.9" y="184.1" z="8.9" />
   <position x="-182.1" y="177.5" z="9.1" />
   <position x="-196.5" y="167.6" z="9.3" />
   <position x="-210.2" y="153.0" z="9.5" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-140.8" y="187.6" z="8.5" yaw="180.0" />
    <direction value="right" />
    <distance value="40" />
    <speed value="43" />
    <frequency from="75" to="244" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="9" sun_altitude_angle="88" sun_azimuth_angle="334" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="train-tail-0-0025" town="Town12">
  <waypoints>
   <position x="3345.1" y="6167.2" z="369.5" />
   <position x="3327.2" y="6176.1" z="369.4" />
   <position x="3309.1" y="6184.4" z="369.4" />
   <position x="3290.7" y="6192.0" z="369.3" />
   <position x="3272.0" y="6198.9" z="369.6" />
   <position x="3253.0" y="6205.0" z="369.9" />
   <position x="3247.2" y="6206.7" z="370.1" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="3333.4" y="6173.0" z="369.5" yaw="153.7" />
    <direction value="left" />
    <distance value="45" />
    <speed value="33" />
    <frequency from="89" to="182" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="7" sun_altitude_angle="51" sun_azimuth_angle="320" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-tail-0-0026" town="Town06">
  <waypoints>
   <position x="395.5" y="251.7" z="0.0" />
   <position x="415.5" y="251.7" z="0.0" />
   <position x="435.5" y="251.7" z="0.0" />
   <position x="455.5" y="251.7" z="0.0" />
   <position x="480.5" y="251.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="406.5" y="251.7" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="10" sun_altitude_angle="12" sun_azimuth_angle="172" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-tail-0-0027" town="Town01">
  <waypoints>
   <position x="229.4" y="199.2" z="0.0" />
   <position x="249.4" y="199.2" z="0.0" />
   <position x="269.4" y="199.2" z="0.0" />
   <position x="289.4" y="199.2" z="0.0" />
   <position x="309.4" y="199.2" z="0.0" />
   <position x="321.4" y="199.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="239.4" y="199.2" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="71" fog_density="6" sun_altitude_angle="-22" sun_azimuth_angle="15" precipitation_deposits="87" wetness="87" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-tail-0-0028" town="Town10HD">
  <waypoints>
   <position x="106.4" y="-8.4" z="0.0" />
   <position x="106.2" y="-27.9" z="0.0" />
   <position x="98.8" y="-47.2" z="0.0" />
   <position x="83.0" y="-60.4" z="0.0" />
   <position x="62.8" y="-64.4" z="0.0" />
   <position x="45.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="106.5" y="-21.3" z="0.0" yaw="270.7" />
    <direction value="right" />
    <distance value="45" />
    <speed value="40" />
    <frequency from="72" to="200" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="32" fog_density="6" sun_altitude_angle="19" sun_azimuth_angle="301" precipitation_deposits="73" wetness="73" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-tail-0-0029" town="Town10HD">
  <waypoints>
   <position x="39.4" y="-60.9" z="0.0" />
   <position x="59.4" y="-60.9" z="0.0" />
   <position x="78.5" y="-58.5" z="0.0" />
   <position x="94.0" y="-47.7" z="0.0" />
   <position x="102.2" y="-30.7" z="0.0" />
   <position x="102.9" y="-15.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="51.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="43" />
    <speed value="44" />
    <frequency from="94" to="252" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="80" sun_altitude_angle="44" sun_azimuth_angle="255" precipitation_deposits="0" wetness="0" wind_intensity="79" />
  </weathers>
 </route>
 <route id="train-tail-0-0030" town="Town10HD">
  <waypoints>
   <position x="45.4" y="-57.4" z="0.0" />
   <position x="65.4" y="-57.4" z="0.0" />
   <position x="82.0" y="-53.1" z="0.0" />
   <position x="94.4" y="-41.2" z="0.0" />
   <position x="99.4" y="-24.8" z="0.0" />
   <position x="99.4" y="-8.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="56.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="56" fog_density="89" sun_altitude_angle="20" sun_azimuth_angle="202" precipitation_deposits="46" wetness="46" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-tail-0-0031" town="Town03">
  <waypoints>
   <position x="184.2" y="-193.9" z="0.0" />
   <position x="203.0" y="-193.6" z="0.0" />
   <position x="217.2" y="-187.7" z="0.0" />
   <position x="226.8" y="-175.3" z="0.0" />
   <position x="232.9" y="-158.3" z="0.0" />
   <position x="235.0" y="-141.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="196.2" y="-193.9" z="0.0" yaw="-0.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="61" fog_density="4" sun_altitude_angle="42" sun_azimuth_angle="148" precipitation_deposits="74" wetness="74" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-tail-0-0032" town="Town01">
  <waypoints>
   <position x="293.7" y="195.2" z="0.0" />
   <position x="273.7" y="195.2" z="0.0" />
   <position x="253.7" y="195.2" z="0.0" />
   <position x="233.7" y="195.2" z="0.0" />
   <position x="213.7" y="195.2" z="0.0" />
   <position x="191.7" y="195.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="283.7" y="195.2" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="43" />
    <speed value="36" />
    <frequency from="73" to="236" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="80" sun_altitude_angle="76" sun_azimuth_angle="7" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
 <route id="train-tail-0-0033" town="Town12">
  <waypoints>
   <position x="785.2" y="62.1" z="338.7" />
   <position x="785.2" y="42.1" z="338.9" />
   <position x="785.3" y="22.1" z="339.1" />
   <position x="785.3" y="2.1" z="339.1" />
   <position x="785.3" y="-17.9" z="339.1" />
   <position x="785.3" y="-37.9" z="339.0" />
   <position x="785.3" y="-45.9" z="339.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="785.2" y="52.1" z="338.8" yaw="-89.9" />
    <direction value="right" />
    <distance value="44" />
    <speed value="39" />
    <frequency from="93" to="240" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="10" sun_altitude_angle="75" sun_azimuth_angle="184" precipitation_deposits="0" wetness="0" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-tail-0-0034" town="Town01">
  <waypoints>
   <position x="2.0" y="315.6" z="0.0" />
   <position x="2.0" y="295.6" z="0.0" />
   <position x="2.0" y="275.6" z="0.0" />
   <position x="2.0" y="255.6" z="0.0" />
   <position x="2.0" y="235.6" z="0.0" />
   <position x="2.0" y="227.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="2.0" y="304.6" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="3" sun_altitude_angle="84" sun_azimuth_angle="47" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-tail-0-0035" town="Town06">
  <waypoints>
   <position x="583.5" y="251.7" z="0.0" />
   <position x="603.6" y="251.6" z="0.0" />
   <position x="626.0" y="248.2" z="0.0" />
   <position x="647.4" y="239.8" z="0.0" />
   <position x="666.0" y="220.7" z="0.0" />
   <position x="671.5" y="194.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="595.5" y="251.7" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="44" fog_density="6" sun_altitude_angle="78" sun_azimuth_angle="256" precipitation_deposits="81" wetness="81" wind_intensity="13" />
  </weathers>
 </route>
 <route id="train-tail-0-0036" town="Town01">
  <waypoints>
   <position x="196.6" y="129.5" z="0.0" />
   <position x="176.6" y="129.4" z="0.0" />
   <position x="156.6" y="129.4" z="0.0" />
   <position x="136.6" y="129.4" z="0.0" />
   <position x="116.6" y="129.4" z="0.0" />
   <position x="105.6" y="129.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="183.6" y="129.5" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="47" />
    <speed value="41" />
    <frequency from="78" to="247" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="7" sun_altitude_angle="58" sun_azimuth_angle="351" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-tail-0-0037" town="Town05">
  <waypoints>
   <position x="207.0" y="59.1" z="0.0" />
   <position x="207.2" y="39.1" z="0.0" />
   <position x="207.5" y="19.1" z="0.0" />
   <position x="207.4" y="-0.4" z="0.0" />
   <position x="207.1" y="-20.2" z="0.0" />
   <position x="206.9" y="-44.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="207.2" y="47.1" z="0.0" yaw="-89.3" />
    <direction value="left" />
    <distance value="44" />
    <speed value="26" />
    <frequency from="75" to="248" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="51" fog_density="8" sun_altitude_angle="70" sun_azimuth_angle="86" precipitation_deposits="92" wetness="92" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-tail-0-0038" town="Town06">
  <waypoints>
   <position x="-370.7" y="92.8" z="0.0" />
   <position x="-370.6" y="112.9" z="0.0" />
   <position x="-370.3" y="132.9" z="0.0" />
   <position x="-370.0" y="152.9" z="0.0" />
   <position x="-369.7" y="172.9" z="0.0" />
   <position x="-369.5" y="186.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-370.7" y="102.9" z="0.0" yaw="449.7" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="5" sun_altitude_angle="62" sun_azimuth_angle="197" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-tail-0-0039" town="Town05">
  <waypoints>
   <position x="196.5" y="-150.3" z="0.0" />
   <position x="184.4" y="-168.3" z="0.0" />
   <position x="168.9" y="-183.5" z="0.0" />
   <position x="150.8" y="-195.4" z="0.0" />
   <position x="128.6" y="-204.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="190.3" y="-160.5" z="0.0" yaw="-124.6" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="0" fog_density="10" sun_altitude_angle="14" sun_azimuth_angle="337" precipitation_deposits="0" wetness="0" wind_intensity="49" snow="62" />
  </weathers>
 </route>
 <route id="train-tail-0-0040" town="Town05">
  <waypoints>
   <position x="196.5" y="-34.3" z="0.0" />
   <position x="196.7" y="-14.3" z="0.0" />
   <position x="197.0" y="4.9" z="0.0" />
   <position x="196.9" y="24.7" z="0.0" />
   <position x="196.7" y="44.7" z="0.0" />
   <position x="196.4" y="64.7" z="0.0" />
   <position x="196.4" y="71.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="196.6" y="-23.3" z="0.0" yaw="89.3" />
    <direction value="left" />
    <distance value="45" />
    <speed value="34" />
    <frequency from="82" to="185" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="0" fog_density="49" sun_altitude_angle="-71" sun_azimuth_angle="147" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-tail-0-0041" town="Town01">
  <waypoints>
   <position x="237.4" y="199.2" z="0.0" />
   <position x="257.4" y="199.2" z="0.0" />
   <position x="277.4" y="199.2" z="0.0" />
   <position x="297.4" y="199.2" z="0.0" />
   <position x="317.4" y="199.2" z="0.0" />
   <position x="333.8" y="202.0" z="0.0" />
   <position x="334.8" y="209.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="247.4" y="199.2" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="90" to="244" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="62" fog_density="0" sun_altitude_angle="2" sun_azimuth_angle="120" precipitation_deposits="57" wetness="57" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-tail-0-0042" town="Town01">
  <waypoints>
   <position x="396.3" y="307.5" z="0.0" />
   <position x="396.3" y="287.5" z="0.0" />
   <position x="396.3" y="267.5" z="0.0" />
   <position x="396.3" y="247.5" z="0.0" />
   <position x="396.3" y="227.5" z="0.0" />
   <position x="396.3" y="209.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="396.3" y="297.5" z="0.0" yaw="-90.0" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="30" fog_density="1" sun_altitude_angle="43" sun_azimuth_angle="146" precipitation_deposits="94" wetness="94" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-tail-0-0043" town="Town01">
  <waypoints>
   <position x="-2.0" y="226.0" z="0.0" />
   <position x="-2.0" y="246.0" z="0.0" />
   <position x="-2.0" y="266.0" z="0.0" />
   <position x="-2.0" y="286.0" z="0.0" />
   <position x="-2.0" y="306.0" z="0.0" />
   <position x="-2.0" y="317.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-2.0" y="238.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="10" sun_altitude_angle="73" sun_azimuth_angle="72" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-tail-0-0044" town="Town01">
  <waypoints>
   <position x="244.4" y="133.5" z="0.0" />
   <position x="264.4" y="133.5" z="0.0" />
   <position x="284.4" y="133.5" z="0.0" />
   <position x="304.4" y="133.5" z="0.0" />
   <position x="324.4" y="133.5" z="0.0" />
   <position x="334.8" y="142.1" z="0.0" />
   <position x="334.8" y="147.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="255.4" y="133.5" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="36" />
    <speed value="26" />
    <frequency from="98" to="184" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="10" sun_altitude_angle="3" sun_azimuth_angle="83" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-tail-0-0045" town="Town07">
  <waypoints>
   <position x="66.7" y="-125.5" z="9.3" />
   <position x="57.7" y="-144.0" z="8.9" />
   <position x="47.7" y="-160.5" z="7.3" />
   <position x="44.4" y="-179.7" z="5.7" />
   <position x="42.9" y="-199.7" z="4.2" />
   <position x="39.8" y="-218.7" z="2.7" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="63.9" y="-134.4" z="9.4" yaw="-114.5" />
    <direction value="right" />
    <distance value="47" />
    <speed value="38" />
    <frequency from="100" to="222" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="1" precipitation="0" fog_density="10" sun_altitude_angle="85" sun_azimuth_angle="312" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-tail-0-0046" town="Town06">
  <waypoints>
   <position x="-364.6" y="221.9" z="0.0" />
   <position x="-351.4" y="237.8" z="0.0" />
   <position x="-332.5" y="246.9" z="0.0" />
   <position x="-309.8" y="250.7" z="0.0" />
   <position x="-289.2" y="250.8" z="0.0" />
   <position x="-278.2" y="250.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-358.9" y="230.6" z="0.0" yaw="410.4" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="3" sun_altitude_angle="40" sun_azimuth_angle="138" precipitation_deposits="0" wetness="0" wind_intensity="37" />
  </weathers>
 </route>
 <route id="train-tail-0-0047" town="Town07">
  <waypoints>
   <position x="59.0" y="-66.7" z="4.7" />
   <position x="62.1" y="-86.4" z="6.3" />
   <position x="65.8" y="-106.0" z="8.0" />
   <position x="66.5" y="-126.5" z="9.3" />
   <position x="57.0" y="-144.7" z="8.8" />
   <position x="51.9" y="-151.8" z="8.1" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="60.9" y="-79.5" z="5.8" yaw="-81.1" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="2" sun_altitude_angle="87" sun_azimuth_angle="147" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-tail-0-0048" town="Town03">
  <waypoints>
   <position x="232.9" y="90.7" z="0.2" />
   <position x="232.4" y="110.6" z="0.5" />
   <position x="231.9" y="130.6" z="0.9" />
   <position x="230.4" y="149.4" z="1.3" />
   <position x="223.2" y="166.0" z="1.7" />
   <position x="210.8" y="179.1" z="2.2" />
   <position x="200.4" y="185.4" z="2.4" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="232.6" y="101.7" z="0.3" yaw="91.4" />
    <direction value="left" />
    <distance value="47" />
    <speed value="40" />
    <frequency from="90" to="182" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="92" fog_density="87" sun_altitude_angle="10" sun_azimuth_angle="115" precipitation_deposits="40" wetness="40" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-tail-0-0049" town="Town07">
  <waypoints>
   <position x="-166.5" y="-244.0" z="0.9" />
   <position x="-147.4" y="-239.7" z="2.6" />
   <position x="-131.8" y="-228.7" z="4.4" />
   <position x="-119.4" y="-212.8" z="6.1" />
   <position x="-100.4" y="-204.7" z="7.4" />
   <position x="-80.2" y="-209.2" z="6.6" />
   <position x="-73.6" y="-214.4" z="5.9" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-153.8" y="-241.8" z="2.0" yaw="13.4" />
    <direction value="right" />
    <distance value="42" />
    <speed value="31" />
    <frequency from="110" to="215" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="4" sun_altitude_angle="-67" sun_azimuth_angle="252" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="train-tail-0-0050" town="Town10HD">
  <waypoints>
   <position x="-26.8" y="-57.8" z="0.0" />
   <position x="-6.8" y="-57.6" z="0.0" />
   <position x="12.4" y="-57.4" z="0.0" />
   <position x="32.4" y="-57.4" z="0.0" />
   <position x="52.4" y="-57.4" z="0.0" />
   <position x="71.4" y="-56.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-14.8" y="-57.6" z="0.0" yaw="0.6" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="6" sun_altitude_angle="64" sun_azimuth_angle="308" precipitation_deposits="0" wetness="0" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-tail-0-0051" town="Town05">
  <waypoints>
   <position x="185.3" y="-122.6" z="0.0" />
   <position x="188.4" y="-105.4" z="0.0" />
   <position x="188.9" y="-86.2" z="0.0" />
   <position x="189.1" y="-66.2" z="0.0" />
   <position x="189.3" y="-46.2" z="0.0" />
   <position x="189.4" y="-37.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="188.0" y="-109.7" z="0.0" yaw="82.5" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="1" sun_altitude_angle="8" sun_azimuth_angle="191" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-tail-0-0052" town="Town06">
  <waypoints>
   <position x="-366.7" y="139.8" z="0.0" />
   <position x="-366.4" y="159.8" z="0.0" />
   <position x="-366.1" y="179.8" z="0.0" />
   <position x="-365.8" y="199.8" z="0.0" />
   <position x="-362.2" y="218.6" z="0.0" />
   <position x="-346.9" y="236.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-366.6" y="149.8" z="0.0" yaw="89.1" />
    <direction value="left" />
    <distance value="36" />
    <speed value="30" />
    <frequency from="74" to="198" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="86" sun_altitude_angle="63" sun_azimuth_angle="119" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-tail-0-0053" town="Town12">
  <waypoints>
   <position x="-1208.2" y="4887.4" z="371.7" />
   <position x="-1188.7" y="4880.4" z="371.1" />
   <position x="-1170.4" y="4870.7" z="370.6" />
   <position x="-1153.8" y="4858.5" z="370.1" />
   <position x="-1139.0" y="4844.4" z="369.6" />
   <position x="-1123.5" y="4828.7" z="369.1" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-1196.3" y="4883.6" z="371.3" yaw="-20.6" />
    <direction value="right" />
    <distance value="44" />
    <speed value="42" />
    <frequency from="108" to="236" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="51" fog_density="0" sun_altitude_angle="62" sun_azimuth_angle="124" precipitation_deposits="46" wetness="46" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-tail-0-0054" town="Town10HD">
  <waypoints>
   <position x="97.3" y="-54.4" z="0.0" />
   <position x="78.2" y="-66.0" z="0.0" />
   <position x="56.8" y="-67.9" z="0.0" />
   <position x="36.8" y="-67.9" z="0.0" />
   <position x="16.8" y="-67.9" z="0.0" />
   <position x="10.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="86.5" y="-62.6" z="0.0" yaw="-151.7" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="0" fog_density="67" sun_altitude_angle="74" sun_azimuth_angle="76" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-tail-0-0055" town="Town12">
  <waypoints>
   <position x="1557.0" y="4379.0" z="364.7" />
   <position x="1537.3" y="4375.8" z="364.9" />
   <position x="1517.5" y="4372.5" z="365.0" />
   <position x="1497.8" y="4369.3" z="365.2" />
   <position x="1479.0" y="4366.3" z="365.3" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="1545.2" y="4377.0" z="364.8" yaw="189.2" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="6" sun_altitude_angle="7" sun_azimuth_angle="57" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-tail-0-0056" town="Town05">
  <waypoints>
   <position x="205.9" y="129.0" z="0.0" />
   <position x="209.7" y="107.7" z="0.0" />
   <position x="210.2" y="87.1" z="0.0" />
   <position x="210.4" y="67.1" z="0.0" />
   <position x="210.7" y="47.1" z="0.0" />
   <position x="210.8" y="37.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="208.3" y="118.4" z="0.0" yaw="-79.9" />
    <direction value="right" />
    <distance value="44" />
    <speed value="44" />
    <frequency from="99" to="208" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="10" sun_altitude_angle="18" sun_azimuth_angle="22" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-tail-0-0057" town="Town07">
  <waypoints>
   <position x="76.4" y="-30.9" z="1.2" />
   <position x="64.1" y="-47.0" z="2.9" />
   <position x="58.9" y="-64.9" z="4.5" />
   <position x="61.7" y="-84.4" z="6.2" />
   <position x="65.4" y="-104.1" z="7.8" />
   <position x="66.0" y="-128.5" z="9.4" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="70.0" y="-40.7" z="2.1" yaw="-138.0" />
    <direction value="right" />
    <distance value="43" />
    <speed value="42" />
    <frequency from="75" to="232" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="48" fog_density="0" sun_altitude_angle="86" sun_azimuth_angle="257" precipitation_deposits="79" wetness="79" wind_intensity="64" />
  </weathers>
 </route>
 <route id="train-tail-0-0058" town="Town12">
  <waypoints>
   <position x="781.3" y="515.9" z="339.8" />
   <position x="781.3" y="535.9" z="340.3" />
   <position x="781.3" y="555.9" z="340.7" />
   <position x="781.2" y="575.9" z="341.1" />
   <position x="781.2" y="595.9" z="341.4" />
   <position x="781.2" y="610.9" z="341.6" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="781.3" y="528.9" z="340.1" yaw="90.1" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="0" fog_density="53" sun_altitude_angle="66" sun_azimuth_angle="188" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-tail-0-0059" town="Town07">
  <waypoints>
   <position x="51.9" y="-151.8" z="8.1" />
   <position x="45.3" y="-169.9" z="6.5" />
   <position x="43.8" y="-189.7" z="5.0" />
   <position x="41.6" y="-209.7" z="3.4" />
   <position x="34.1" y="-228.8" z="1.8" />
   <position x="28.7" y="-233.8" z="1.3" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="47.1" y="-162.4" z="7.2" yaw="252.0" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="7" sun_altitude_angle="47" sun_azimuth_angle="357" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-tail-0-0060" town="Town10HD">
  <waypoints>
   <position x="-27.8" y="-61.3" z="0.0" />
   <position x="-7.8" y="-61.1" z="0.0" />
   <position x="11.4" y="-60.9" z="0.0" />
   <position x="31.4" y="-60.9" z="0.0" />
   <position x="51.4" y="-60.9" z="0.0" />
   <position x="68.3" y="-60.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-16.8" y="-61.2" z="0.0" yaw="0.6" />
    <direction value="left" />
    <distance value="37" />
    <speed value="29" />
    <frequency from="99" to="201" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="7" sun_altitude_angle="49" sun_azimuth_angle="355" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-tail-0-0061" town="Town07">
  <waypoints>
   <position x="-89.1" y="-208.9" z="7.1" />
   <position x="-107.7" y="-209.6" z="7.0" />
   <position x="-122.5" y="-221.1" z="5.4" />
   <position x="-135.7" y="-236.7" z="3.6" />
   <position x="-154.3" y="-245.2" z="1.9" />
   <position x="-175.1" y="-248.6" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-101.3" y="-208.1" z="7.3" yaw="187.6" />
    <direction value="right" />
    <distance value="37" />
    <speed value="26" />
    <frequency from="94" to="198" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="7" sun_altitude_angle="47" sun_azimuth_angle="68" precipitation_deposits="53" wetness="53" wind_intensity="92" />
  </weathers>
 </route>
 <route id="train-tail-0-0062" town="Town07">
  <waypoints>
   <position x="66.3" y="-109.0" z="8.2" />
   <position x="65.7" y="-129.5" z="9.4" />
   <position x="55.2" y="-147.0" z="8.6" />
   <position x="46.5" y="-164.2" z="7.0" />
   <position x="44.2" y="-183.7" z="5.4" />
   <position x="42.8" y="-200.7" z="4.1" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="67.4" y="-119.2" z="9.0" yaw="-91.6" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="89" sun_altitude_angle="79" sun_azimuth_angle="130" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-tail-0-0063" town="Town05">
  <waypoints>
   <position x="210.3" y="80.1" z="0.0" />
   <position x="210.5" y="60.1" z="0.0" />
   <position x="210.7" y="40.1" z="0.0" />
   <position x="211.0" y="20.1" z="0.0" />
   <position x="210.9" y="0.6" z="0.0" />
   <position x="210.6" y="-22.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="210.4" y="69.1" z="0.0" yaw="-89.3" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="8" sun_altitude_angle="7" sun_azimuth_angle="189" precipitation_deposits="80" wetness="80" wind_intensity="37" />
  </weathers>
 </route>
 <route id="train-tail-0-0064" town="Town12">
  <waypoints>
   <position x="29.3" y="3083.0" z="358.8" />
   <position x="9.3" y="3083.0" z="359.5" />
   <position x="-10.7" y="3083.0" z="360.2" />
   <position x="-30.7" y="3083.1" z="360.9" />
   <position x="-50.7" y="3083.1" z="361.5" />
   <position x="-67.7" y="3083.1" z="361.9" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="18.3" y="3083.0" z="359.2" yaw="179.9" />
    <direction value="right" />
    <distance value="47" />
    <speed value="37" />
    <frequency from="94" to="202" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="60" sun_altitude_angle="33" sun_azimuth_angle="206" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-tail-0-0065" town="Town01">
  <waypoints>
   <position x="-2.1" y="103.0" z="0.0" />
   <position x="-2.0" y="123.0" z="0.0" />
   <position x="-2.0" y="143.0" z="0.0" />
   <position x="-2.0" y="163.0" z="0.0" />
   <position x="-2.0" y="183.0" z="0.0" />
   <position x="-2.0" y="203.0" z="0.0" />
   <position x="-2.0" y="214.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-2.0" y="114.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="39" />
    <speed value="39" />
    <frequency from="107" to="204" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="97" fog_density="87" sun_altitude_angle="88" sun_azimuth_angle="247" precipitation_deposits="62" wetness="62" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-tail-0-0066" town="Town07">
  <waypoints>
   <position x="-198.3" y="-228.2" z="0.0" />
   <position x="-189.2" y="-242.9" z="0.0" />
   <position x="-171.4" y="-244.8" z="0.4" />
   <position x="-151.9" y="-241.3" z="2.2" />
   <position x="-133.1" y="-230.1" z="4.2" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-195.3" y="-237.6" z="0.0" yaw="-54.3" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="8" sun_altitude_angle="53" sun_azimuth_angle="156" precipitation_deposits="0" wetness="0" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-tail-0-0067" town="Town10HD">
  <waypoints>
   <position x="70.4" y="-67.6" z="0.0" />
   <position x="49.8" y="-67.9" z="0.0" />
   <position x="29.8" y="-67.9" z="0.0" />
   <position x="9.8" y="-67.9" z="0.0" />
   <position x="-9.3" y="-68.1" z="0.0" />
   <position x="-22.3" y="-68.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="58.8" y="-67.9" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="99" fog_density="5" sun_altitude_angle="12" sun_azimuth_angle="8" precipitation_deposits="78" wetness="78" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-tail-0-0068" town="Town10HD">
  <waypoints>
   <position x="102.3" y="-48.3" z="0.0" />
   <position x="85.5" y="-63.1" z="0.0" />
   <position x="63.8" y="-67.9" z="0.0" />
   <position x="43.8" y="-67.9" z="0.0" />
   <position x="23.8" y="-67.9" z="0.0" />
   <position x="-0.5" y="-68.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="95.7" y="-56.0" z="0.0" yaw="-137.1" />
    <direction value="right" />
    <distance value="47" />
    <speed value="33" />
    <frequency from="91" to="235" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="69" fog_density="6" sun_altitude_angle="61" sun_azimuth_angle="87" precipitation_deposits="49" wetness="49" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-tail-0-0069" town="Town06">
  <waypoints>
   <position x="526.2" y="148.6" z="0.0" />
   <position x="546.2" y="148.7" z="0.0" />
   <position x="566.2" y="148.7" z="0.0" />
   <position x="586.2" y="148.8" z="0.0" />
   <position x="606.2" y="148.9" z="0.0" />
   <position x="626.2" y="149.0" z="0.0" />
   <position x="635.2" y="149.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="539.2" y="148.6" z="0.0" yaw="0.2" />
    <direction value="right" />
    <distance value="46" />
    <speed value="44" />
    <frequency from="74" to="202" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="10" sun_altitude_angle="69" sun_azimuth_angle="308" precipitation_deposits="0" wetness="0" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-tail-0-0070" town="Town05">
  <waypoints>
   <position x="210.2" y="82.1" z="0.0" />
   <position x="210.5" y="62.1" z="0.0" />
   <position x="210.7" y="42.1" z="0.0" />
   <position x="210.9" y="22.1" z="0.0" />
   <position x="211.0" y="2.6" z="0.0" />
   <position x="210.8" y="-5.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="210.4" y="70.1" z="0.0" yaw="-89.3" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="1" precipitation="0" fog_density="9" sun_altitude_angle="51" sun_azimuth_angle="283" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-tail-0-0071" town="Town05">
  <waypoints>
   <position x="-247.4" y="76.4" z="10.0" />
   <position x="-247.7" y="96.4" z="9.9" />
   <position x="-246.7" y="117.7" z="9.8" />
   <position x="-241.4" y="138.8" z="9.7" />
   <position x="-231.9" y="158.4" z="9.6" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-247.5" y="87.4" z="9.9" yaw="90.8" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="5" sun_altitude_angle="40" sun_azimuth_angle="109" precipitation_deposits="0" wetness="0" wind_intensity="97" snow="55" />
  </weathers>
 </route>
 <route id="train-tail-0-0072" town="Town05">
  <waypoints>
   <position x="57.3" y="-190.2" z="0.0" />
   <position x="76.4" y="-190.3" z="0.0" />
   <position x="96.4" y="-190.4" z="0.0" />
   <position x="114.9" y="-189.2" z="0.0" />
   <position x="132.5" y="-184.4" z="0.0" />
   <position x="145.7" y="-178.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="68.3" y="-190.2" z="0.0" yaw="359.8" />
    <direction value="right" />
    <distance value="41" />
    <speed value="39" />
    <frequency from="97" to="183" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="3" sun_altitude_angle="15" sun_azimuth_angle="345" precipitation_deposits="0" wetness="0" wind_intensity="59" />
  </weathers>
 </route>
 <route id="train-tail-0-0073" town="Town06">
  <waypoints>
   <position x="300.4" y="45.3" z="0.0" />
   <position x="320.4" y="45.3" z="0.0" />
   <position x="340.4" y="45.3" z="0.0" />
   <position x="360.4" y="45.3" z="0.0" />
   <position x="380.4" y="45.3" z="0.0" />
   <position x="396.4" y="45.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="313.4" y="45.3" z="0.0" yaw="-0.0" />
    <direction value="left" />
    <distance value="41" />
    <speed value="35" />
    <frequency from="103" to="183" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="81" sun_altitude_angle="61" sun_azimuth_angle="211" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="train-tail-0-0074" town="Town10HD">
  <waypoints>
   <position x="31.4" y="-57.4" z="0.0" />
   <position x="51.4" y="-57.4" z="0.0" />
   <position x="70.6" y="-57.0" z="0.0" />
   <position x="86.3" y="-50.2" z="0.0" />
   <position x="96.8" y="-36.6" z="0.0" />
   <position x="99.0" y="-29.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="41.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="9" sun_altitude_angle="45" sun_azimuth_angle="78" precipitation_deposits="0" wetness="0" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-tail-0-0075" town="Town12">
  <waypoints>
   <position x="-33.6" y="3923.4" z="369.9" />
   <position x="-13.6" y="3923.3" z="369.8" />
   <position x="6.4" y="3923.2" z="369.6" />
   <position x="26.4" y="3923.1" z="369.4" />
   <position x="46.4" y="3923.0" z="369.2" />
   <position x="60.4" y="3922.9" z="369.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-23.6" y="3923.3" z="369.8" yaw="-0.3" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="70" fog_density="85" sun_altitude_angle="-65" sun_azimuth_angle="98" precipitation_deposits="54" wetness="54" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-tail-0-0076" town="Town01">
  <waypoints>
   <position x="186.1" y="2.0" z="0.0" />
   <position x="206.1" y="2.0" z="0.0" />
   <position x="226.1" y="2.0" z="0.0" />
   <position x="246.1" y="2.0" z="0.0" />
   <position x="266.1" y="2.0" z="0.0" />
   <position x="286.1" y="2.0" z="0.0" />
   <position x="296.1" y="2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="196.1" y="2.0" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="41" />
    <speed value="37" />
    <frequency from="82" to="241" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="3" sun_altitude_angle="78" sun_azimuth_angle="4" precipitation_deposits="51" wetness="51" wind_intensity="15" />
  </weathers>
 </route>
 <route id="train-tail-0-0077" town="Town12">
  <waypoints>
   <position x="2809.8" y="5640.0" z="369.6" />
   <position x="2790.1" y="5636.8" z="369.6" />
   <position x="2770.3" y="5633.6" z="369.6" />
   <position x="2750.6" y="5630.4" z="369.7" />
   <position x="2730.8" y="5627.1" z="369.7" />
   <position x="2720.0" y="5625.4" z="369.7" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="2797.0" y="5637.9" z="369.6" yaw="189.2" />
    <direction value="right" />
    <distance value="41" />
    <speed value="34" />
    <frequency from="76" to="225" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="3" sun_altitude_angle="8" sun_azimuth_angle="252" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-tail-0-0078" town="Town06">
  <waypoints>
   <position x="-369.4" y="190.9" z="0.0" />
   <position x="-368.3" y="211.2" z="0.0" />
   <position x="-359.6" y="229.8" z="0.0" />
   <position x="-343.4" y="242.7" z="0.0" />
   <position x="-322.2" y="249.3" z="0.0" />
   <position x="-313.2" y="250.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-369.3" y="200.9" z="0.0" yaw="89.1" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="4" sun_altitude_angle="58" sun_azimuth_angle="277" precipitation_deposits="0" wetness="0" wind_intensity="64" />
  </weathers>
 </route>
 <route id="train-tail-0-0079" town="Town05">
  <waypoints>
   <position x="-225.5" y="-4.8" z="10.0" />
   <position x="-225.8" y="-24.8" z="10.0" />
   <position x="-226.0" y="-44.8" z="10.0" />
   <position x="-226.3" y="-64.8" z="10.0" />
   <position x="-226.6" y="-84.8" z="10.0" />
   <position x="-226.7" y="-90.8" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-225.6" y="-14.8" z="10.0" yaw="269.2" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="0" fog_density="72" sun_altitude_angle="57" sun_azimuth_angle="288" precipitation_deposits="0" wetness="0" wind_intensity="13" />
  </weathers>
 </route>
 <route id="train-tail-0-0080" town="Town07">
  <waypoints>
   <position x="-26.5" y="-246.1" z="1.0" />
   <position x="-47.0" y="-246.1" z="2.6" />
   <position x="-64.1" y="-234.6" z="4.2" />
   <position x="-74.7" y="-217.8" z="5.8" />
   <position x="-90.9" y="-208.5" z="7.2" />
   <position x="-101.3" y="-208.1" z="7.3" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-36.6" y="-247.5" z="1.8" yaw="-179.0" />
    <direction value="right" />
    <distance value="39" />
    <speed value="33" />
    <frequency from="96" to="233" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="5" sun_altitude_angle="-34" sun_azimuth_angle="223" precipitation_deposits="0" wetness="0" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-tail-0-0081" town="Town07">
  <waypoints>
   <position x="20.6" y="-234.5" z="0.7" />
   <position x="34.7" y="-222.4" z="2.3" />
   <position x="39.2" y="-203.7" z="3.8" />
   <position x="41.0" y="-183.9" z="5.4" />
   <position x="43.3" y="-163.7" z="7.0" />
   <position x="52.4" y="-145.4" z="8.5" />
   <position x="56.8" y="-140.0" z="9.1" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="30.2" y="-228.4" z="1.6" yaw="44.6" />
    <direction value="right" />
    <distance value="41" />
    <speed value="36" />
    <frequency from="97" to="207" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="10" sun_altitude_angle="6" sun_azimuth_angle="108" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-tail-0-0082" town="Town03">
  <waypoints>
   <position x="245.9" y="-164.0" z="0.0" />
   <position x="238.3" y="-183.7" z="0.0" />
   <position x="223.4" y="-200.5" z="0.0" />
   <position x="202.2" y="-207.8" z="0.0" />
   <position x="181.8" y="-207.9" z="0.0" />
   <position x="167.8" y="-207.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="243.0" y="-173.1" z="0.0" yaw="249.6" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="14" precipitation="0" fog_density="8" sun_altitude_angle="9" sun_azimuth_angle="232" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-tail-0-0083" town="Town05">
  <waypoints>
   <position x="189.4" y="-37.2" z="0.0" />
   <position x="189.7" y="-17.2" z="0.0" />
   <position x="190.0" y="2.1" z="0.0" />
   <position x="189.9" y="21.6" z="0.0" />
   <position x="189.7" y="41.6" z="0.0" />
   <position x="189.5" y="58.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="189.6" y="-27.2" z="0.0" yaw="89.3" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="89" fog_density="6" sun_altitude_angle="52" sun_azimuth_angle="141" precipitation_deposits="91" wetness="91" wind_intensity="15" />
  </weathers>
 </route>
 <route id="train-tail-0-0084" town="Town10HD">
  <waypoints>
   <position x="80.3" y="-65.3" z="0.0" />
   <position x="58.8" y="-67.9" z="0.0" />
   <position x="38.8" y="-67.9" z="0.0" />
   <position x="18.8" y="-67.9" z="0.0" />
   <position x="-0.5" y="-68.0" z="0.0" />
   <position x="-9.3" y="-68.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="69.3" y="-67.7" z="0.0" yaw="-174.9" />
    <direction value="right" />
    <distance value="41" />
    <speed value="38" />
    <frequency from="70" to="220" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="68" fog_density="81" sun_altitude_angle="9" sun_azimuth_angle="53" precipitation_deposits="55" wetness="55" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-tail-0-0085" town="Town07">
  <waypoints>
   <position x="-64.8" y="-233.8" z="4.3" />
   <position x="-75.4" y="-217.1" z="5.9" />
   <position x="-91.8" y="-208.3" z="7.3" />
   <position x="-110.4" y="-210.7" z="6.8" />
   <position x="-124.1" y="-223.6" z="5.1" />
   <position x="-135.7" y="-236.7" z="3.6" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-70.0" y="-225.0" z="5.1" yaw="117.8" />
    <direction value="right" />
    <distance value="43" />
    <speed value="44" />
    <frequency from="81" to="219" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="42" fog_density="10" sun_altitude_angle="39" sun_azimuth_angle="176" precipitation_deposits="84" wetness="84" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-tail-0-0086" town="Town06">
  <waypoints>
   <position x="374.4" y="52.3" z="0.0" />
   <position x="394.4" y="52.3" z="0.0" />
   <position x="414.4" y="52.3" z="0.0" />
   <position x="434.4" y="52.3" z="0.0" />
   <position x="459.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="387.4" y="52.3" z="0.0" yaw="-0.0" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="9" sun_altitude_angle="54" sun_azimuth_angle="182" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-tail-0-0087" town="Town05">
  <waypoints>
   <position x="-225.0" y="119.7" z="9.8" />
   <position x="-226.8" y="102.4" z="9.9" />
   <position x="-226.5" y="82.5" z="10.0" />
   <position x="-226.2" y="62.5" z="10.0" />
   <position x="-225.9" y="42.5" z="10.0" />
   <position x="-225.7" y="25.5" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-226.6" y="107.6" z="9.9" yaw="266.6" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="8" sun_altitude_angle="34" sun_azimuth_angle="228" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-tail-0-0088" town="Town10HD">
  <waypoints>
   <position x="3.7" y="-60.9" z="0.0" />
   <position x="23.4" y="-60.9" z="0.0" />
   <position x="43.4" y="-60.9" z="0.0" />
   <position x="63.4" y="-60.9" z="0.0" />
   <position x="82.0" y="-57.0" z="0.0" />
   <position x="98.3" y="-41.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="16.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="46" />
    <speed value="27" />
    <frequency from="89" to="232" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="2" sun_altitude_angle="4" sun_azimuth_angle="99" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="train-tail-0-0089" town="Town05">
  <waypoints>
   <position x="-229.9" y="-67.8" z="10.0" />
   <position x="-230.2" y="-87.8" z="10.0" />
   <position x="-230.1" y="-106.9" z="10.0" />
   <position x="-226.8" y="-124.8" z="10.0" />
   <position x="-220.0" y="-141.7" z="10.0" />
   <position x="-209.9" y="-156.9" z="10.0" />
   <position x="-206.3" y="-161.0" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-230.1" y="-80.8" z="10.0" yaw="269.2" />
    <direction value="left" />
    <distance value="48" />
    <speed value="34" />
    <frequency from="71" to="186" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="3" sun_altitude_angle="56" sun_azimuth_angle="177" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="train-tail-0-0090" town="Town05">
  <waypoints>
   <position x="147.9" y="-196.9" z="0.0" />
   <position x="127.5" y="-204.4" z="0.0" />
   <position x="106.1" y="-207.7" z="0.0" />
   <position x="85.5" y="-207.8" z="0.0" />
   <position x="67.3" y="-207.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="138.9" y="-200.7" z="0.0" yaw="-159.2" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="5" sun_altitude_angle="-64" sun_azimuth_angle="116" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-tail-0-0091" town="Town12">
  <waypoints>
   <position x="1732.1" y="4417.3" z="363.2" />
   <position x="1751.9" y="4420.5" z="362.9" />
   <position x="1771.6" y="4423.7" z="362.7" />
   <position x="1791.4" y="4426.9" z="362.4" />
   <position x="1811.1" y="4430.1" z="362.2" />
   <position x="1829.9" y="4433.2" z="362.1" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="1743.0" y="4419.0" z="363.0" yaw="9.2" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="6" sun_altitude_angle="40" sun_azimuth_angle="88" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-tail-0-0092" town="Town03">
  <waypoints>
   <position x="229.2" y="100.6" z="0.3" />
   <position x="228.7" y="120.6" z="0.7" />
   <position x="228.2" y="140.3" z="1.1" />
   <position x="224.3" y="156.7" z="1.5" />
   <position x="215.0" y="170.7" z="1.9" />
   <position x="197.9" y="182.7" z="2.4" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="228.9" y="111.6" z="0.5" yaw="91.4" />
    <direction value="right" />
    <distance value="42" />
    <speed value="35" />
    <frequency from="109" to="235" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="0" fog_density="65" sun_altitude_angle="51" sun_azimuth_angle="42" precipitation_deposits="0" wetness="0" wind_intensity="29" />
  </weathers>
 </route>
 <route id="train-tail-0-0093" town="Town03">
  <waypoints>
   <position x="-88.7" y="-115.9" z="-0.2" />
   <position x="-88.6" y="-95.9" z="-0.6" />
   <position x="-88.6" y="-75.9" z="-0.9" />
   <position x="-88.5" y="-55.9" z="-0.7" />
   <position x="-88.5" y="-35.9" z="-0.4" />
   <position x="-88.4" y="-21.9" z="-0.2" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-88.7" y="-105.9" z="-0.4" yaw="89.8" />
    <direction value="right" />
    <distance value="38" />
    <speed value="29" />
    <frequency from="80" to="245" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="32" fog_density="2" sun_altitude_angle="10" sun_azimuth_angle="224" precipitation_deposits="55" wetness="55" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-tail-0-0094" town="Town07">
  <waypoints>
   <position x="74.7" y="-34.9" z="1.6" />
   <position x="62.1" y="-50.2" z="3.2" />
   <position x="59.3" y="-68.7" z="4.9" />
   <position x="62.4" y="-88.4" z="6.5" />
   <position x="66.2" y="-108.0" z="8.1" />
   <position x="66.9" y="-124.4" z="9.3" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="66.5" y="-44.0" z="2.6" yaw="227.5" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="33" fog_density="88" sun_altitude_angle="87" sun_azimuth_angle="273" precipitation_deposits="61" wetness="61" wind_intensity="75" />
  </weathers>
 </route>
 <route id="train-tail-0-0095" town="Town07">
  <waypoints>
   <position x="-101.3" y="-208.1" z="7.3" />
   <position x="-118.2" y="-216.1" z="6.0" />
   <position x="-130.3" y="-231.8" z="4.2" />
   <position x="-147.4" y="-243.2" z="2.5" />
   <position x="-167.2" y="-247.3" z="0.8" />
   <position x="-175.1" y="-248.6" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-111.2" y="-211.2" z="6.8" yaw="207.2" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="98" fog_density="91" sun_altitude_angle="0" sun_azimuth_angle="318" precipitation_deposits="51" wetness="51" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-tail-0-0096" town="Town01">
  <waypoints>
   <position x="294.6" y="-2.0" z="0.0" />
   <position x="274.6" y="-2.0" z="0.0" />
   <position x="254.6" y="-2.0" z="0.0" />
   <position x="234.6" y="-2.0" z="0.0" />
   <position x="214.6" y="-2.0" z="0.0" />
   <position x="195.6" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="282.6" y="-2.0" z="0.0" yaw="-180.0" />
    <direction value="right" />
    <distance value="44" />
    <speed value="45" />
    <frequency from="100" to="216" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="10" sun_altitude_angle="50" sun_azimuth_angle="241" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-tail-0-0097" town="Town01">
  <waypoints>
   <position x="183.7" y="195.1" z="0.0" />
   <position x="163.7" y="195.1" z="0.0" />
   <position x="143.7" y="195.1" z="0.0" />
   <position x="123.7" y="195.1" z="0.0" />
   <position x="103.7" y="195.1" z="0.0" />
   <position x="92.4" y="187.7" z="0.0" />
   <position x="92.4" y="176.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="171.7" y="195.1" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="45" />
    <speed value="25" />
    <frequency from="110" to="220" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="60" fog_density="0" sun_altitude_angle="6" sun_azimuth_angle="105" precipitation_deposits="76" wetness="76" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-tail-0-0098" town="Town05">
  <waypoints>
   <position x="210.7" y="45.1" z="0.0" />
   <position x="210.9" y="25.1" z="0.0" />
   <position x="211.0" y="5.7" z="0.0" />
   <position x="210.7" y="-14.3" z="0.0" />
   <position x="210.5" y="-33.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="210.8" y="35.1" z="0.0" yaw="-89.3" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="7" sun_altitude_angle="59" sun_azimuth_angle="357" precipitation_deposits="0" wetness="0" wind_intensity="66" snow="100" />
  </weathers>
 </route>
 <route id="train-tail-0-0099" town="Town10HD">
  <waypoints>
   <position x="61.4" y="-57.4" z="0.0" />
   <position x="78.9" y="-54.6" z="0.0" />
   <position x="92.4" y="-44.1" z="0.0" />
   <position x="99.1" y="-28.3" z="0.0" />
   <position x="99.4" y="-6.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="74.0" y="-56.3" z="0.0" yaw="14.7" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="40" fog_density="5" sun_altitude_angle="19" sun_azimuth_angle="316" precipitation_deposits="58" wetness="58" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-tail-0-0100" town="Town05">
  <waypoints>
   <position x="-244.2" y="96.4" z="9.9" />
   <position x="-243.2" y="117.2" z="9.8" />
   <position x="-238.1" y="137.6" z="9.7" />
   <position x="-228.9" y="156.5" z="9.6" />
   <position x="-216.1" y="173.2" z="9.4" />
   <position x="-200.1" y="186.9" z="9.2" />
   <position x="-190.2" y="192.9" z="9.1" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-244.2" y="105.6" z="9.9" yaw="88.3" />
    <direction value="right" />
    <distance value="42" />
    <speed value="36" />
    <frequency from="98" to="254" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="7" sun_altitude_angle="30" sun_azimuth_angle="156" precipitation_deposits="63" wetness="63" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-tail-0-0101" town="Town10HD">
  <waypoints>
   <position x="-4.3" y="-61.0" z="0.0" />
   <position x="15.4" y="-60.9" z="0.0" />
   <position x="35.4" y="-60.9" z="0.0" />
   <position x="55.4" y="-60.9" z="0.0" />
   <position x="74.9" y="-59.7" z="0.0" />
   <position x="91.4" y="-50.5" z="0.0" />
   <position x="98.3" y="-41.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="5.7" y="-60.9" z="0.0" yaw="360.3" />
    <direction value="left" />
    <distance value="46" />
    <speed value="30" />
    <frequency from="106" to="212" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="10" sun_altitude_angle="-13" sun_azimuth_angle="113" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-tail-0-0102" town="Town05">
  <waypoints>
   <position x="-226.8" y="102.4" z="9.9" />
   <position x="-226.5" y="82.5" z="10.0" />
   <position x="-226.2" y="62.5" z="10.0" />
   <position x="-225.9" y="42.5" z="10.0" />
   <position x="-225.6" y="22.5" z="10.0" />
   <position x="-225.4" y="7.4" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-226.6" y="90.5" z="9.9" yaw="270.8" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="60" fog_density="8" sun_altitude_angle="61" sun_azimuth_angle="197" precipitation_deposits="58" wetness="58" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-tail-0-0103" town="Town03">
  <waypoints>
   <position x="-74.5" y="-33.4" z="-0.3" />
   <position x="-74.5" y="-53.4" z="-0.6" />
   <position x="-74.6" y="-73.4" z="-0.9" />
   <position x="-74.6" y="-93.4" z="-0.7" />
   <position x="-74.7" y="-113.4" z="-0.2" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-74.5" y="-43.4" z="-0.5" yaw="269.8" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="9" sun_altitude_angle="60" sun_azimuth_angle="240" precipitation_deposits="0" wetness="0" wind_intensity="15" snow="93" />
  </weathers>
 </route>
 <route id="train-tail-0-0104" town="Town10HD">
  <waypoints>
   <position x="4.7" y="-60.9" z="0.0" />
   <position x="24.4" y="-60.9" z="0.0" />
   <position x="44.4" y="-60.9" z="0.0" />
   <position x="64.4" y="-60.9" z="0.0" />
   <position x="82.9" y="-56.6" z="0.0" />
   <position x="90.7" y="-51.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="17.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="left" />
    <distance value="37" />
    <speed value="45" />
    <frequency from="100" to="206" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="6" sun_altitude_angle="-17" sun_azimuth_angle="236" precipitation_deposits="67" wetness="67" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-tail-0-0105" town="Town12">
  <waypoints>
   <position x="367.4" y="5809.9" z="364.7" />
   <position x="376.8" y="5792.4" z="365.2" />
   <position x="388.1" y="5776.0" z="365.6" />
   <position x="398.8" y="5759.0" z="366.0" />
   <position x="408.0" y="5741.1" z="366.4" />
   <position x="415.6" y="5722.5" z="366.7" />
   <position x="417.6" y="5716.8" z="366.8" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="372.8" y="5799.3" z="365.0" yaw="298.9" />
    <direction value="right" />
    <distance value="43" />
    <speed value="26" />
    <frequency from="85" to="203" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="65" sun_altitude_angle="33" sun_azimuth_angle="306" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-tail-0-0106" town="Town01">
  <waypoints>
   <position x="392.3" y="217.9" z="0.0" />
   <position x="392.3" y="237.9" z="0.0" />
   <position x="392.3" y="257.9" z="0.0" />
   <position x="392.3" y="277.9" z="0.0" />
   <position x="392.3" y="297.9" z="0.0" />
   <position x="392.3" y="320.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="392.3" y="230.9" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="54" sun_altitude_angle="2" sun_azimuth_angle="185" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-tail-0-0107" town="Town01">
  <waypoints>
   <position x="-2.0" y="265.0" z="0.0" />
   <position x="-2.0" y="285.0" z="0.0" />
   <position x="-2.0" y="305.0" z="0.0" />
   <position x="0.1" y="325.3" z="0.0" />
   <position x="20.0" y="330.5" z="0.0" />
   <position x="43.0" y="330.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-2.0" y="277.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="4" sun_altitude_angle="74" sun_azimuth_angle="135" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-tail-0-0108" town="Town07">
  <waypoints>
   <position x="-124.1" y="-223.6" z="5.1" />
   <position x="-138.2" y="-238.5" z="3.4" />
   <position x="-157.4" y="-245.7" z="1.6" />
   <position x="-176.9" y="-248.9" z="-0.1" />
   <position x="-195.9" y="-241.7" z="0.0" />
   <position x="-201.5" y="-217.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-131.7" y="-233.3" z="4.1" yaw="-136.0" />
    <direction value="right" />
    <distance value="47" />
    <speed value="36" />
    <frequency from="70" to="223" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="1" sun_altitude_angle="13" sun_azimuth_angle="220" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-tail-0-0109" town="Town05">
  <waypoints>
   <position x="-232.4" y="8.4" z="10.0" />
   <position x="-232.6" y="-11.7" z="10.0" />
   <position x="-232.9" y="-31.7" z="10.0" />
   <position x="-233.1" y="-51.7" z="10.0" />
   <position x="-233.4" y="-71.7" z="10.0" />
   <position x="-233.7" y="-88.7" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-232.4" y="-3.7" z="10.0" yaw="269.3" />
    <direction value="left" />
    <distance value="41" />
    <speed value="41" />
    <frequency from="84" to="188" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="68" fog_density="72" sun_altitude_angle="-69" sun_azimuth_angle="148" precipitation_deposits="59" wetness="59" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-tail-0-0110" town="Town07">
  <waypoints>
   <position x="14.2" y="-237.3" z="0.2" />
   <position x="30.8" y="-227.7" z="1.7" />
   <position x="38.2" y="-210.6" z="3.3" />
   <position x="40.5" y="-190.8" z="4.9" />
   <position x="42.8" y="-165.7" z="6.8" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="25.7" y="-231.9" z="1.2" yaw="32.4" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="2" sun_altitude_angle="17" sun_azimuth_angle="338" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-tail-0-0111" town="Town03">
  <waypoints>
   <position x="229.6" y="82.6" z="0.1" />
   <position x="229.1" y="102.6" z="0.4" />
   <position x="228.6" y="122.6" z="0.8" />
   <position x="228.1" y="142.0" z="1.2" />
   <position x="223.6" y="158.2" z="1.6" />
   <position x="218.3" y="166.8" z="1.8" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="229.3" y="95.6" z="0.3" yaw="91.4" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="2" sun_altitude_angle="-54" sun_azimuth_angle="70" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-tail-0-0112" town="Town12">
  <waypoints>
   <position x="3322.8" y="4675.9" z="367.6" />
   <position x="3342.5" y="4679.1" z="367.7" />
   <position x="3362.3" y="4682.3" z="367.8" />
   <position x="3382.0" y="4685.5" z="367.9" />
   <position x="3401.7" y="4688.7" z="368.0" />
   <position x="3413.6" y="4690.7" z="368.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="3335.6" y="4678.0" z="367.7" yaw="9.2" />
    <direction value="right" />
    <distance value="43" />
    <speed value="26" />
    <frequency from="105" to="236" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="0" fog_density="81" sun_altitude_angle="4" sun_azimuth_angle="132" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-tail-0-0113" town="Town06">
  <waypoints>
   <position x="541.5" y="251.7" z="0.0" />
   <position x="561.5" y="251.7" z="0.0" />
   <position x="581.5" y="251.7" z="0.0" />
   <position x="601.4" y="251.7" z="0.0" />
   <position x="623.8" y="248.8" z="0.0" />
   <position x="645.1" y="241.0" z="0.0" />
   <position x="659.0" y="230.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="551.5" y="251.7" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="45" />
    <speed value="40" />
    <frequency from="99" to="246" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="0" fog_density="0" sun_altitude_angle="8" sun_azimuth_angle="184" precipitation_deposits="0" wetness="0" wind_intensity="61" snow="79" />
  </weathers>
 </route>
 <route id="train-tail-0-0114" town="Town12">
  <waypoints>
   <position x="2449.1" y="4293.8" z="359.5" />
   <position x="2429.4" y="4290.4" z="359.4" />
   <position x="2409.7" y="4287.1" z="359.4" />
   <position x="2390.0" y="4283.7" z="359.4" />
   <position x="2370.3" y="4280.3" z="359.4" />
   <position x="2355.5" y="4277.8" z="359.4" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="2436.3" y="4291.6" z="359.4" yaw="189.7" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="6" sun_altitude_angle="55" sun_azimuth_angle="87" precipitation_deposits="63" wetness="63" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-tail-0-0115" town="Town10HD">
  <waypoints>
   <position x="67.0" y="-67.9" z="0.0" />
   <position x="46.8" y="-67.9" z="0.0" />
   <position x="26.8" y="-67.9" z="0.0" />
   <position x="7.4" y="-67.9" z="0.0" />
   <position x="-12.3" y="-68.1" z="0.0" />
   <position x="-23.3" y="-68.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="54.8" y="-67.9" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="2" sun_altitude_angle="-86" sun_azimuth_angle="332" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-tail-0-0116" town="Town07">
  <waypoints>
   <position x="-139.1" y="-239.0" z="3.3" />
   <position x="-158.4" y="-245.9" z="1.5" />
   <position x="-178.0" y="-249.0" z="-0.2" />
   <position x="-196.7" y="-240.9" z="0.0" />
   <position x="-201.5" y="-221.0" z="0.0" />
   <position x="-201.5" y="-201.0" z="0.0" />
   <position x="-201.5" y="-189.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-151.3" y="-244.5" z="2.2" yaw="-164.4" />
    <direction value="right" />
    <distance value="43" />
    <speed value="39" />
    <frequency from="77" to="258" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="4" sun_altitude_angle="36" sun_azimuth_angle="210" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-tail-0-0117" town="Town03">
  <waypoints>
   <position x="182.2" y="-193.9" z="0.0" />
   <position x="201.5" y="-193.8" z="0.0" />
   <position x="215.9" y="-188.6" z="0.0" />
   <position x="226.0" y="-176.9" z="0.0" />
   <position x="232.4" y="-160.1" z="0.0" />
   <position x="235.0" y="-139.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="195.2" y="-193.9" z="0.0" yaw="-0.0" />
    <direction value="right" />
    <distance value="45" />
    <speed value="34" />
    <frequency from="105" to="219" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="7" sun_altitude_angle="7" sun_azimuth_angle="306" precipitation_deposits="0" wetness="0" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-tail-0-0118" town="Town10HD">
  <waypoints>
   <position x="-15.8" y="-57.7" z="0.0" />
   <position x="3.6" y="-57.4" z="0.0" />
   <position x="23.4" y="-57.4" z="0.0" />
   <position x="43.4" y="-57.4" z="0.0" />
   <position x="66.3" y="-57.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-5.4" y="-57.6" z="0.0" yaw="0.6" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="6" sun_altitude_angle="83" sun_azimuth_angle="245" precipitation_deposits="73" wetness="73" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-tail-0-0119" town="Town01">
  <waypoints>
   <position x="-2.0" y="164.0" z="0.0" />
   <position x="-2.0" y="184.0" z="0.0" />
   <position x="-2.0" y="204.0" z="0.0" />
   <position x="-2.0" y="224.0" z="0.0" />
   <position x="-2.0" y="244.0" z="0.0" />
   <position x="-2.0" y="264.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-2.0" y="177.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="1" sun_altitude_angle="64" sun_azimuth_angle="44" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
</routes>
