<routes>
 <route id="train-tail-0-0000" town="Town10HD">
  <waypoints>
   <position x="87.6" y="-57.9" z="0.0" />
   <position x="67.9" y="-64.3" z="0.0" />
   <position x="47.8" y="-64.4" z="0.0" />
   <position x="27.8" y="-64.4" z="0.0" />
   <position x="7.8" y="-64.4" z="0.0" />
   <position x="-13.3" y="-64.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="76.1" y="-63.0" z="0.0" yaw="-164.7" />
    <direction value="right" />
    <distance value="51" />
    <speed value="43" />
    <frequency from="93" to="183" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="70" fog_density="1" sun_altitude_angle="80" sun_azimuth_angle="91" precipitation_deposits="75" wetness="75" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-tail-0-0001" town="Town07">
  <waypoints>
   <position x="-198.3" y="-200.2" z="0.0" />
   <position x="-198.3" y="-220.2" z="0.0" />
   <position x="-194.7" y="-238.3" z="0.0" />
   <position x="-178.7" y="-245.8" z="-0.2" />
   <position x="-159.6" y="-242.9" z="1.5" />
   <position x="-141.3" y="-236.7" z="3.2" />
   <position x="-133.1" y="-230.1" z="4.2" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-198.3" y="-213.2" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="52" />
    <speed value="37" />
    <frequency from="101" to="214" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="63" fog_density="55" sun_altitude_angle="58" sun_azimuth_angle="326" precipitation_deposits="92" wetness="92" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-tail-0-0002" town="Town06">
  <waypoints>
   <position x="584.5" y="251.7" z="0.0" />
   <position x="604.8" y="251.6" z="0.0" />
   <position x="627.1" y="247.9" z="0.0" />
   <position x="648.6" y="239.1" z="0.0" />
   <position x="666.6" y="219.5" z="0.0" />
   <position x="671.5" y="193.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="594.5" y="251.7" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="30" />
    <duration value="71" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="5" sun_altitude_angle="82" sun_azimuth_angle="177" precipitation_deposits="0" wetness="0" wind_intensity="12" snow="55" />
  </weathers>
 </route>
 <route id="train-tail-0-0003" town="Town03">
  <waypoints>
   <position x="247.8" y="-87.8" z="0.0" />
   <position x="248.2" y="-107.8" z="0.0" />
   <position x="248.7" y="-127.8" z="0.0" />
   <position x="248.6" y="-148.4" z="0.0" />
   <position x="244.4" y="-169.1" z="0.0" />
   <position x="235.4" y="-188.6" z="0.0" />
   <position x="227.1" y="-197.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="248.0" y="-97.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="28" />
    <duration value="15" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="5" sun_altitude_angle="41" sun_azimuth_angle="55" precipitation_deposits="66" wetness="66" wind_intensity="13" />
  </weathers>
 </route>
 <route id="train-tail-0-0004" town="Town05">
  <waypoints>
   <position x="81.2" y="88.5" z="0.0" />
   <position x="97.4" y="73.4" z="0.0" />
   <position x="105.7" y="52.9" z="0.0" />
   <position x="106.5" y="32.2" z="0.0" />
   <position x="106.7" y="12.9" z="0.0" />
   <position x="115.1" y="1.4" z="0.0" />
   <position x="124.1" y="1.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="91.0" y="81.1" z="0.0" yaw="-44.2" />
    <direction value="right" />
    <distance value="44" />
    <duration value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="2" sun_altitude_angle="56" sun_azimuth_angle="289" precipitation_deposits="0" wetness="0" wind_intensity="88" />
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
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="134.4" y="133.4" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="14" precipitation="0" fog_density="8" sun_altitude_angle="60" sun_azimuth_angle="348" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-tail-0-0006" town="Town01">
  <waypoints>
   <position x="288.6" y="-2.0" z="0.0" />
   <position x="268.6" y="-2.0" z="0.0" />
   <position x="248.6" y="-2.0" z="0.0" />
   <position x="228.6" y="-2.0" z="0.0" />
   <position x="208.6" y="-2.0" z="0.0" />
   <position x="187.6" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="275.6" y="-2.0" z="0.0" yaw="-180.0" />
    <direction value="right" />
    <distance value="51" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="84" fog_density="4" sun_altitude_angle="-37" sun_azimuth_angle="346" precipitation_deposits="75" wetness="75" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-tail-0-0007" town="Town01">
  <waypoints>
   <position x="-2.0" y="164.0" z="0.0" />
   <position x="-2.0" y="184.0" z="0.0" />
   <position x="-2.0" y="204.0" z="0.0" />
   <position x="-2.0" y="224.0" z="0.0" />
   <position x="-2.0" y="244.0" z="0.0" />
   <position x="-2.0" y="264.0" z="0.0" />
   <position x="-2.0" y="274.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-2.0" y="177.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="28" />
    <speed value="31" />
    <frequency from="101" to="189" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="1" sun_altitude_angle="12" sun_azimuth_angle="337" precipitation_deposits="0" wetness="0" wind_intensity="58" />
  </weathers>
 </route>
 <route id="train-tail-0-0008" town="Town03">
  <waypoints>
   <position x="229.6" y="81.6" z="0.1" />
   <position x="229.1" y="101.6" z="0.3" />
   <position x="228.7" y="121.6" z="0.7" />
   <position x="228.1" y="141.1" z="1.1" />
   <position x="224.0" y="157.4" z="1.6" />
   <position x="214.5" y="171.3" z="2.0" />
   <position x="208.0" y="176.8" z="2.2" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="229.3" y="93.6" z="0.2" yaw="91.4" />
    <direction value="right" />
    <distance value="43" />
    <speed value="29" />
    <frequency from="88" to="216" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="83" fog_density="2" sun_altitude_angle="-11" sun_azimuth_angle="71" precipitation_deposits="88" wetness="88" wind_intensity="45" />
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
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="103.5" y="-46.4" z="0.0" yaw="-121.1" />
    <direction value="right" />
    <distance value="47" />
    <duration value="75" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="1" precipitation="0" fog_density="4" sun_altitude_angle="58" sun_azimuth_angle="35" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-tail-0-0010" town="Town07">
  <waypoints>
   <position x="-198.3" y="-171.2" z="0.0" />
   <position x="-198.3" y="-191.2" z="0.0" />
   <position x="-198.3" y="-211.2" z="0.0" />
   <position x="-198.1" y="-231.0" z="0.0" />
   <position x="-186.7" y="-244.1" z="0.0" />
   <position x="-178.7" y="-245.8" z="-0.2" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-198.3" y="-181.2" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="43" />
    <duration value="55" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="64" fog_density="92" sun_altitude_angle="13" sun_azimuth_angle="222" precipitation_deposits="63" wetness="63" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-tail-0-0011" town="Town12">
  <waypoints>
   <position x="-4285.8" y="1597.5" z="323.2" />
   <position x="-4267.2" y="1593.1" z="324.1" />
   <position x="-4248.7" y="1597.6" z="324.8" />
   <position x="-4234.2" y="1610.2" z="325.5" />
   <position x="-4223.7" y="1627.2" z="325.6" />
   <position x="-4213.7" y="1639.9" z="325.7" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-4273.0" y="1593.5" z="323.9" yaw="-7.9" />
    <direction value="right" />
    <distance value="39" />
    <duration value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="9" sun_altitude_angle="48" sun_azimuth_angle="300" precipitation_deposits="0" wetness="0" wind_intensity="89" />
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
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="-238.5" y="-11.6" z="0.0" yaw="179.5" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="39" fog_density="63" sun_altitude_angle="3" sun_azimuth_angle="230" precipitation_deposits="90" wetness="90" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-tail-0-0013" town="Town07">
  <waypoints>
   <position x="64.1" y="-47.0" z="2.9" />
   <position x="58.9" y="-64.9" z="4.5" />
   <position x="61.7" y="-84.4" z="6.2" />
   <position x="65.4" y="-104.1" z="7.8" />
   <position x="66.9" y="-124.4" z="9.3" />
   <position x="58.4" y="-143.2" z="9.0" />
   <position x="53.5" y="-149.3" z="8.3" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="59.4" y="-58.2" z="3.9" yaw="259.3" />
    <direction value="right" />
    <distance value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="2" sun_altitude_angle="43" sun_azimuth_angle="239" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-tail-0-0014" town="Town12">
  <waypoints>
   <position x="2009.6" y="6084.6" z="369.3" />
   <position x="1989.7" y="6082.0" z="369.1" />
   <position x="1969.8" y="6079.6" z="368.9" />
   <position x="1949.9" y="6077.4" z="368.6" />
   <position x="1929.9" y="6075.4" z="368.4" />
   <position x="1910.0" y="6073.5" z="368.2" />
   <position x="1890.0" y="6071.8" z="367.9" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="1997.6" y="6083.0" z="369.2" yaw="-172.7" />
    <direction value="left" />
    <distance value="28" />
    <speed value="27" />
    <frequency from="105" to="251" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="75" fog_density="64" sun_altitude_angle="8" sun_azimuth_angle="220" precipitation_deposits="48" wetness="48" wind_intensity="88" />
  </weathers>
 </route>
 <route id="train-tail-0-0015" town="Town10HD">
  <waypoints>
   <position x="26.4" y="-60.9" z="0.0" />
   <position x="46.4" y="-60.9" z="0.0" />
   <position x="66.4" y="-60.9" z="0.0" />
   <position x="84.5" y="-55.7" z="0.0" />
   <position x="97.9" y="-42.2" z="0.0" />
   <position x="103.0" y="-24.0" z="0.0" />
   <position x="102.9" y="-9.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="39.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="35" />
    <speed value="38" />
    <frequency from="91" to="192" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="9" sun_altitude_angle="49" sun_azimuth_angle="252" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-tail-0-0016" town="Town07">
  <waypoints>
   <position x="41.1" y="-181.9" z="5.6" />
   <position x="43.9" y="-161.8" z="7.1" />
   <position x="53.7" y="-143.8" z="8.7" />
   <position x="63.1" y="-127.1" z="9.4" />
   <position x="62.9" y="-108.0" z="8.1" />
   <position x="60.4" y="-95.3" z="7.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="41.8" y="-171.8" z="6.3" yaw="443.2" />
    <direction value="right" />
    <distance value="53" />
    <duration value="5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="4" sun_altitude_angle="38" sun_azimuth_angle="325" precipitation_deposits="0" wetness="0" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-tail-0-0017" town="Town06">
  <waypoints>
   <position x="-197.7" y="-22.2" z="0.0" />
   <position x="-217.6" y="-22.2" z="0.0" />
   <position x="-236.6" y="-22.1" z="0.0" />
   <position x="-256.6" y="-21.9" z="0.0" />
   <position x="-276.8" y="-20.3" z="0.0" />
   <position x="-296.5" y="-15.8" z="0.0" />
   <position x="-305.1" y="-12.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-207.6" y="-22.2" z="0.0" yaw="179.8" />
    <direction value="right" />
    <distance value="46" />
    <duration value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="71" fog_density="6" sun_altitude_angle="9" sun_azimuth_angle="334" precipitation_deposits="59" wetness="59" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-tail-0-0018" town="Town06">
  <waypoints>
   <position x="-367.9" y="47.6" z="0.0" />
   <position x="-370.2" y="67.8" z="0.0" />
   <position x="-370.6" y="87.8" z="0.0" />
   <position x="-370.7" y="107.9" z="0.0" />
   <position x="-370.4" y="127.9" z="0.0" />
   <position x="-370.1" y="147.9" z="0.0" />
   <position x="-370.0" y="155.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-369.7" y="57.7" z="0.0" yaw="95.9" />
    <direction value="right" />
    <distance value="39" />
    <duration value="66" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="5" sun_altitude_angle="-80" sun_azimuth_angle="61" precipitation_deposits="0" wetness="0" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-tail-0-0019" town="Town12">
  <waypoints>
   <position x="-634.9" y="5515.0" z="374.7" />
   <position x="-616.5" y="5507.1" z="374.6" />
   <position x="-598.2" y="5499.2" z="374.5" />
   <position x="-579.8" y="5491.3" z="374.4" />
   <position x="-561.4" y="5483.3" z="374.3" />
   <position x="-543.1" y="5475.4" z="374.2" />
   <position x="-537.5" y="5473.1" z="374.2" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="-623.0" y="5509.8" z="374.6" yaw="-23.3" />
    <direction value="right" />
    <distance value="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="2" sun_altitude_angle="-36" sun_azimuth_angle="180" precipitation_deposits="55" wetness="55" wind_intensity="14" />
  </weathers>
 </route>
 <route id="train-tail-0-0020" town="Town03">
  <waypoints>
   <position x="201.3" y="192.8" z="2.5" />
   <position x="218.5" y="181.9" z="2.1" />
   <position x="231.4" y="166.0" z="1.7" />
   <position x="238.1" y="146.6" z="1.2" />
   <position x="239.0" y="126.4" z="0.8" />
   <position x="239.6" y="104.4" z="0.4" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="211.9" y="186.8" z="2.2" yaw="327.3" />
    <direction value="right" />
    <distance value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="33" precipitation="0" fog_density="7" sun_altitude_angle="72" sun_azimuth_angle="74" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-tail-0-0021" town="Town10HD">
  <waypoints>
   <position x="-25.8" y="-61.3" z="0.0" />
   <position x="-5.8" y="-61.1" z="0.0" />
   <position x="13.4" y="-60.9" z="0.0" />
   <position x="33.4" y="-60.9" z="0.0" />
   <position x="53.4" y="-60.9" z="0.0" />
   <position x="73.0" y="-60.1" z="0.0" />
   <position x="84.5" y="-55.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-15.8" y="-61.2" z="0.0" yaw="0.6" />
    <direction value="right" />
    <distance value="36" />
    <speed value="33" />
    <frequency from="107" to="240" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="2" sun_altitude_angle="51" sun_azimuth_angle="308" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-tail-0-0022" town="Town07">
  <waypoints>
   <position x="-34.6" y="-247.4" z="1.7" />
   <position x="-54.7" y="-242.8" z="3.3" />
   <position x="-68.6" y="-227.6" z="4.8" />
   <position x="-80.5" y="-212.9" z="6.4" />
   <position x="-98.4" y="-207.8" z="7.4" />
   <position x="-116.0" y="-214.2" z="6.2" />
   <position x="-122.0" y="-220.3" z="5.5" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-47.0" y="-246.1" z="2.6" yaw="-196.4" />
    <direction value="right" />
    <distance value="55" />
    <speed value="35" />
    <frequency from="98" to="246" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="10" sun_altitude_angle="33" sun_azimuth_angle="157" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-tail-0-0023" town="Town01">
  <waypoints>
   <position x="-2.0" y="144.0" z="0.0" />
   <position x="-2.0" y="164.0" z="0.0" />
   <position x="-2.0" y="184.0" z="0.0" />
   <position x="-2.0" y="204.0" z="0.0" />
   <position x="-2.0" y="224.0" z="0.0" />
   <position x="-2.0" y="241.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-2.0" y="154.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="46" />
    <duration value="50" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="2" sun_altitude_angle="79" sun_azimuth_angle="107" precipitation_deposits="0" wetness="0" wind_intensity="50" />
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
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-142.7" y="187.6" z="8.6" yaw="180.6" />
    <direction value="right" />
    <distance value="34" />
    <duration value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="86" fog_density="84" sun_altitude_angle="-76" sun_azimuth_angle="175" precipitation_deposits="41" wetness="41" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-tail-0-0025" town="Town12">
  <waypoints>
   <position x="2845.6" y="5583.9" z="369.5" />
   <position x="2848.8" y="5564.1" z="369.5" />
   <position x="2851.9" y="5544.4" z="369.4" />
   <position x="2855.1" y="5524.6" z="369.4" />
   <position x="2858.2" y="5504.9" z="369.3" />
   <position x="2861.6" y="5484.1" z="369.3" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="2847.2" y="5574.0" z="369.5" yaw="279.1" />
    <direction value="right" />
    <distance value="29" />
    <duration value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="9" sun_altitude_angle="16" sun_azimuth_angle="223" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-tail-0-0026" town="Town06">
  <waypoints>
   <position x="359.4" y="41.8" z="0.0" />
   <position x="379.4" y="41.8" z="0.0" />
   <position x="399.4" y="41.8" z="0.0" />
   <position x="419.4" y="41.8" z="0.0" />
   <position x="439.4" y="41.8" z="0.0" />
   <position x="456.4" y="41.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="370.4" y="41.8" z="0.0" yaw="-0.0" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="8" sun_altitude_angle="20" sun_azimuth_angle="135" precipitation_deposits="0" wetness="0" wind_intensity="100" snow="96" />
  </weathers>
 </route>
 <route id="train-tail-0-0027" town="Town01">
  <waypoints>
   <position x="1.9" y="86.6" z="0.0" />
   <position x="1.9" y="66.6" z="0.0" />
   <position x="2.0" y="46.6" z="0.0" />
   <position x="2.0" y="26.6" z="0.0" />
   <position x="2.1" y="7.4" z="0.0" />
   <position x="16.0" y="2.0" z="0.0" />
   <position x="26.0" y="2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="1.9" y="76.6" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="2" sun_altitude_angle="49" sun_azimuth_angle="197" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-tail-0-0028" town="Town10HD">
  <waypoints>
   <position x="106.4" y="-8.4" z="0.0" />
   <position x="106.2" y="-27.9" z="0.0" />
   <position x="98.8" y="-47.2" z="0.0" />
   <position x="83.0" y="-60.4" z="0.0" />
   <position x="62.8" y="-64.4" z="0.0" />
   <position x="42.8" y="-64.4" z="0.0" />
   <position x="35.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="106.5" y="-21.3" z="0.0" yaw="270.7" />
    <direction value="right" />
    <distance value="49" />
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
   <position x="102.9" y="-11.7" z="0.0" />
   <position x="102.9" y="-6.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="51.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="44" />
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
   <position x="41.4" y="-57.4" z="0.0" />
   <position x="61.4" y="-57.4" z="0.0" />
   <position x="78.9" y="-54.6" z="0.0" />
   <position x="92.4" y="-44.1" z="0.0" />
   <position x="99.1" y="-28.3" z="0.0" />
   <position x="99.5" y="-20.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="53.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="43" />
    <duration value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="50" fog_density="4" sun_altitude_angle="59" sun_azimuth_angle="150" precipitation_deposits="44" wetness="44" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-tail-0-0031" town="Town03">
  <waypoints>
   <position x="248.8" y="-146.3" z="0.0" />
   <position x="245.0" y="-167.1" z="0.0" />
   <position x="236.7" y="-186.6" z="0.0" />
   <position x="220.5" y="-202.2" z="0.0" />
   <position x="198.8" y="-207.9" z="0.0" />
   <position x="189.8" y="-207.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="247.5" y="-156.8" z="0.0" yaw="259.8" />
    <direction value="right" />
    <distance value="50" />
    <duration value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="0" fog_density="9" sun_altitude_angle="79" sun_azimuth_angle="173" precipitation_deposits="0" wetness="0" wind_intensity="99" snow="56" />
  </weathers>
 </route>
 <route id="train-tail-0-0032" town="Town01">
  <waypoints>
   <position x="161.4" y="133.4" z="0.0" />
   <position x="181.4" y="133.5" z="0.0" />
   <position x="201.4" y="133.5" z="0.0" />
   <position x="221.4" y="133.5" z="0.0" />
   <position x="241.4" y="133.5" z="0.0" />
   <position x="261.4" y="133.5" z="0.0" />
   <position x="273.4" y="133.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="171.4" y="133.4" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="54" />
    <duration value="61" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="6" sun_altitude_angle="89" sun_azimuth_angle="199" precipitation_deposits="78" wetness="78" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-tail-0-0033" town="Town12">
  <waypoints>
   <position x="3230.1" y="2409.5" z="351.7" />
   <position x="3250.1" y="2409.4" z="352.5" />
   <position x="3270.1" y="2409.4" z="353.3" />
   <position x="3290.1" y="2409.3" z="354.2" />
   <position x="3310.1" y="2409.3" z="355.1" />
   <position x="3334.1" y="2409.2" z="356.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="3240.1" y="2409.5" z="352.0" yaw="-0.2" />
    <direction value="right" />
    <distance value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="10" sun_altitude_angle="-39" sun_azimuth_angle="118" precipitation_deposits="48" wetness="48" wind_intensity="71" />
  </weathers>
 </route>
 <route id="train-tail-0-0034" town="Town01">
  <waypoints>
   <position x="2.0" y="315.6" z="0.0" />
   <position x="2.0" y="295.6" z="0.0" />
   <position x="2.0" y="275.6" z="0.0" />
   <position x="2.0" y="255.6" z="0.0" />
   <position x="2.0" y="235.6" z="0.0" />
   <position x="2.0" y="217.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="2.0" y="304.6" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="3" sun_altitude_angle="84" sun_azimuth_angle="47" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-tail-0-0035" town="Town06">
  <waypoints>
   <position x="274.1" y="140.6" z="0.0" />
   <position x="294.1" y="140.6" z="0.0" />
   <position x="314.1" y="140.7" z="0.0" />
   <position x="334.1" y="140.8" z="0.0" />
   <position x="354.1" y="140.9" z="0.0" />
   <position x="374.1" y="141.0" z="0.0" />
   <position x="396.1" y="141.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="285.1" y="140.6" z="0.0" yaw="0.2" />
    <direction value="right" />
    <distance value="56" />
    <speed value="33" />
    <frequency from="79" to="192" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="4" sun_altitude_angle="35" sun_azimuth_angle="11" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="train-tail-0-0036" town="Town01">
  <waypoints>
   <position x="382.2" y="2.0" z="0.0" />
   <position x="392.4" y="10.8" z="0.0" />
   <position x="392.4" y="30.8" z="0.0" />
   <position x="392.3" y="50.8" z="0.0" />
   <position x="392.3" y="70.8" z="0.0" />
   <position x="392.3" y="90.9" z="0.0" />
   <position x="392.3" y="100.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="390.9" y="4.7" z="0.0" yaw="52.5" />
    <direction value="right" />
    <distance value="49" />
    <speed value="33" />
    <frequency from="85" to="202" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="1" sun_altitude_angle="-65" sun_azimuth_angle="171" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-tail-0-0037" town="Town05">
  <waypoints>
   <position x="-225.6" y="19.5" z="10.0" />
   <position x="-225.4" y="-0.7" z="10.0" />
   <position x="-225.7" y="-20.8" z="10.0" />
   <position x="-226.0" y="-40.8" z="10.0" />
   <position x="-226.3" y="-60.8" z="10.0" />
   <position x="-226.6" y="-80.8" z="10.0" />
   <position x="-226.7" y="-86.8" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-225.4" y="9.5" z="10.0" yaw="270.8" />
    <direction value="right" />
    <distance value="30" />
    <duration value="77" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="86" fog_density="7" sun_altitude_angle="44" sun_azimuth_angle="16" precipitation_deposits="77" wetness="77" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-tail-0-0038" town="Town06">
  <waypoints>
   <position x="-370.7" y="92.8" z="0.0" />
   <position x="-370.6" y="112.9" z="0.0" />
   <position x="-370.3" y="132.9" z="0.0" />
   <position x="-370.0" y="152.9" z="0.0" />
   <position x="-369.7" y="172.9" z="0.0" />
   <position x="-369.4" y="196.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-370.7" y="102.9" z="0.0" yaw="449.7" />
    <direction value="right" />
    <distance value="26" />
    <duration value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="1" sun_altitude_angle="38" sun_azimuth_angle="121" precipitation_deposits="60" wetness="60" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-tail-0-0039" town="Town05">
  <waypoints>
   <position x="196.5" y="-150.3" z="0.0" />
   <position x="184.4" y="-168.3" z="0.0" />
   <position x="168.9" y="-183.5" z="0.0" />
   <position x="150.8" y="-195.4" z="0.0" />
   <position x="130.6" y="-203.5" z="0.0" />
   <position x="117.9" y="-206.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="190.3" y="-160.5" z="0.0" yaw="-124.6" />
    <direction value="right" />
    <distance value="49" />
    <duration value="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="75" fog_density="10" sun_altitude_angle="58" sun_azimuth_angle="51" precipitation_deposits="68" wetness="68" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-tail-0-0040" town="Town05">
  <waypoints>
   <position x="196.0" y="-151.3" z="0.0" />
   <position x="183.7" y="-169.1" z="0.0" />
   <position x="168.1" y="-184.2" z="0.0" />
   <position x="149.8" y="-195.9" z="0.0" />
   <position x="129.6" y="-203.8" z="0.0" />
   <position x="105.0" y="-207.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="190.9" y="-159.6" z="0.0" yaw="-124.1" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="95" fog_density="7" sun_altitude_angle="71" sun_azimuth_angle="215" precipitation_deposits="78" wetness="78" wind_intensity="75" />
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
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="249.4" y="199.2" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="10" sun_azimuth_angle="157" precipitation_deposits="94" wetness="94" wind_intensity="64" />
  </weathers>
 </route>
 <route id="train-tail-0-0042" town="Town01">
  <waypoints>
   <position x="-2.0" y="194.0" z="0.0" />
   <position x="-2.0" y="214.0" z="0.0" />
   <position x="-2.0" y="234.0" z="0.0" />
   <position x="-2.0" y="254.0" z="0.0" />
   <position x="-2.0" y="274.0" z="0.0" />
   <position x="-2.0" y="294.0" z="0.0" />
   <position x="-2.0" y="316.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-2.0" y="206.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="44" />
    <speed value="33" />
    <frequency from="93" to="188" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="93" fog_density="51" sun_altitude_angle="65" sun_azimuth_angle="84" precipitation_deposits="95" wetness="95" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-tail-0-0043" town="Town01">
  <waypoints>
   <position x="-2.0" y="226.0" z="0.0" />
   <position x="-2.0" y="246.0" z="0.0" />
   <position x="-2.0" y="266.0" z="0.0" />
   <position x="-2.0" y="286.0" z="0.0" />
   <position x="-2.0" y="306.0" z="0.0" />
   <position x="0.8" y="326.3" z="0.0" />
   <position x="12.0" y="330.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-2.0" y="237.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="38" />
    <speed value="39" />
    <frequency from="87" to="240" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="0" sun_altitude_angle="0" sun_azimuth_angle="286" precipitation_deposits="0" wetness="0" wind_intensity="98" />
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
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="255.4" y="133.5" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="39" />
    <duration value="8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="7" sun_altitude_angle="51" sun_azimuth_angle="19" precipitation_deposits="0" wetness="0" wind_intensity="86" />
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
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="62.5" y="-137.2" z="9.3" yaw="-119.1" />
    <direction value="right" />
    <distance value="28" />
    <duration value="81" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="80" fog_density="5" sun_altitude_angle="31" sun_azimuth_angle="344" precipitation_deposits="55" wetness="55" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-tail-0-0046" town="Town06">
  <waypoints>
   <position x="-364.6" y="221.9" z="0.0" />
   <position x="-351.4" y="237.8" z="0.0" />
   <position x="-332.5" y="246.9" z="0.0" />
   <position x="-309.8" y="250.7" z="0.0" />
   <position x="-289.2" y="250.8" z="0.0" />
   <position x="-268.2" y="250.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-358.9" y="230.6" z="0.0" yaw="410.4" />
    <direction value="right" />
    <distance value="33" />
    <duration value="20" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="5" sun_altitude_angle="43" sun_azimuth_angle="77" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-tail-0-0047" town="Town07">
  <waypoints>
   <position x="59.0" y="-66.7" z="4.7" />
   <position x="62.1" y="-86.4" z="6.3" />
   <position x="65.8" y="-106.0" z="8.0" />
   <position x="66.5" y="-126.5" z="9.3" />
   <position x="57.0" y="-144.7" z="8.8" />
   <position x="47.7" y="-160.5" z="7.3" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="60.9" y="-79.5" z="5.8" yaw="-81.1" />
    <direction value="right" />
    <distance value="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="2" sun_altitude_angle="87" sun_azimuth_angle="147" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-tail-0-0048" town="Town03">
  <waypoints>
   <position x="248.4" y="-113.8" z="0.0" />
   <position x="248.9" y="-133.8" z="0.0" />
   <position x="247.8" y="-154.7" z="0.0" />
   <position x="242.3" y="-175.1" z="0.0" />
   <position x="231.2" y="-193.9" z="0.0" />
   <position x="210.0" y="-206.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="248.7" y="-126.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="13" precipitation="0" fog_density="1" sun_altitude_angle="-41" sun_azimuth_angle="103" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-tail-0-0049" town="Town07">
  <waypoints>
   <position x="-198.3" y="-193.2" z="0.0" />
   <position x="-198.3" y="-213.2" z="0.0" />
   <position x="-197.6" y="-232.7" z="0.0" />
   <position x="-185.0" y="-244.8" z="-0.1" />
   <position x="-166.5" y="-244.0" z="0.9" />
   <position x="-143.0" y="-237.7" z="3.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-198.3" y="-203.2" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="31" />
    <speed value="38" />
    <frequency from="73" to="196" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="0" fog_density="2" sun_altitude_angle="-78" sun_azimuth_angle="201" precipitation_deposits="0" wetness="0" wind_intensity="89" snow="51" />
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
   <position x="87.0" y="-49.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-15.8" y="-57.7" z="0.0" yaw="0.6" />
    <direction value="right" />
    <distance value="33" />
    <speed value="36" />
    <frequency from="83" to="210" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="4" sun_altitude_angle="77" sun_azimuth_angle="203" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-tail-0-0051" town="Town05">
  <waypoints>
   <position x="-56.8" y="187.6" z="4.3" />
   <position x="-76.8" y="187.6" z="6.6" />
   <position x="-96.8" y="187.6" z="8.0" />
   <position x="-116.8" y="187.6" z="8.3" />
   <position x="-136.8" y="187.6" z="8.5" />
   <position x="-154.9" y="186.6" z="8.7" />
   <position x="-163.4" y="184.8" z="8.8" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-68.8" y="187.6" z="5.7" yaw="180.0" />
    <direction value="right" />
    <distance value="52" />
    <duration value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="1" sun_altitude_angle="19" sun_azimuth_angle="181" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-tail-0-0052" town="Town06">
  <waypoints>
   <position x="547.5" y="251.7" z="0.0" />
   <position x="567.5" y="251.7" z="0.0" />
   <position x="587.5" y="251.7" z="0.0" />
   <position x="608.2" y="251.3" z="0.0" />
   <position x="630.3" y="246.9" z="0.0" />
   <position x="652.0" y="236.9" z="0.0" />
   <position x="662.5" y="226.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="560.5" y="251.7" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="35" />
    <duration value="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="4" sun_altitude_angle="35" sun_azimuth_angle="355" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-tail-0-0053" town="Town12">
  <waypoints>
   <position x="108.1" y="4300.2" z="371.8" />
   <position x="128.1" y="4300.1" z="371.7" />
   <position x="148.1" y="4300.0" z="371.6" />
   <position x="168.1" y="4299.9" z="371.6" />
   <position x="188.1" y="4299.8" z="371.5" />
   <position x="203.1" y="4299.7" z="371.4" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="118.1" y="4300.2" z="371.8" yaw="-0.3" />
    <direction value="right" />
    <distance value="28" />
    <duration value="63" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="7" sun_altitude_angle="58" sun_azimuth_angle="321" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="train-tail-0-0054" town="Town10HD">
  <waypoints>
   <position x="32.4" y="-60.9" z="0.0" />
   <position x="52.4" y="-60.9" z="0.0" />
   <position x="72.1" y="-60.3" z="0.0" />
   <position x="89.2" y="-52.4" z="0.0" />
   <position x="100.4" y="-37.1" z="0.0" />
   <position x="103.0" y="-21.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="43.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="0" fog_density="9" sun_altitude_angle="50" sun_azimuth_angle="283" precipitation_deposits="0" wetness="0" wind_intensity="14" snow="97" />
  </weathers>
 </route>
 <route id="train-tail-0-0055" town="Town12">
  <waypoints>
   <position x="1557.0" y="4379.0" z="364.7" />
   <position x="1537.3" y="4375.8" z="364.9" />
   <position x="1517.5" y="4372.5" z="365.0" />
   <position x="1497.8" y="4369.3" z="365.2" />
   <position x="1478.0" y="4366.1" z="365.4" />
   <position x="1469.2" y="4364.7" z="365.4" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="1545.2" y="4377.0" z="364.8" yaw="189.2" />
    <direction value="right" />
    <distance value="33" />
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
   <position x="210.9" y="27.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="208.3" y="118.4" z="0.0" yaw="-79.9" />
    <direction value="right" />
    <distance value="47" />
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
   <position x="66.9" y="-124.4" z="9.3" />
   <position x="62.0" y="-138.1" z="9.3" />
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
   <position x="781.2" y="620.9" z="341.7" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="781.3" y="528.9" z="340.1" yaw="90.1" />
    <direction value="right" />
    <distance value="32" />
    <duration value="78" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="6" sun_altitude_angle="62" sun_azimuth_angle="96" precipitation_deposits="66" wetness="66" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-tail-0-0059" town="Town07">
  <waypoints>
   <position x="61.4" y="-139.0" z="9.2" />
   <position x="50.1" y="-155.2" z="7.8" />
   <position x="44.8" y="-173.7" z="6.2" />
   <position x="43.5" y="-193.7" z="4.7" />
   <position x="41.0" y="-213.6" z="3.1" />
   <position x="32.7" y="-230.4" z="1.7" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="55.2" y="-147.0" z="8.6" yaw="232.6" />
    <direction value="right" />
    <distance value="55" />
    <duration value="6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="54" fog_density="3" sun_altitude_angle="82" sun_azimuth_angle="198" precipitation_deposits="47" wetness="47" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-tail-0-0060" town="Town10HD">
  <waypoints>
   <position x="-6.8" y="-57.6" z="0.0" />
   <position x="12.4" y="-57.4" z="0.0" />
   <position x="32.4" y="-57.4" z="0.0" />
   <position x="52.4" y="-57.4" z="0.0" />
   <position x="71.4" y="-56.9" z="0.0" />
   <position x="87.0" y="-49.7" z="0.0" />
   <position x="92.4" y="-44.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="3.6" y="-57.4" z="0.0" yaw="360.7" />
    <direction value="right" />
    <distance value="44" />
    <duration value="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="8" sun_altitude_angle="88" sun_azimuth_angle="92" precipitation_deposits="65" wetness="65" wind_intensity="93" />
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
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="-102.2" y="-208.2" z="7.3" yaw="189.4" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="0" sun_altitude_angle="7" sun_azimuth_angle="81" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-tail-0-0062" town="Town07">
  <waypoints>
   <position x="66.3" y="-109.0" z="8.2" />
   <position x="65.7" y="-129.5" z="9.4" />
   <position x="55.2" y="-147.0" z="8.6" />
   <position x="46.5" y="-164.2" z="7.0" />
   <position x="44.2" y="-183.7" z="5.4" />
   <position x="42.4" y="-203.7" z="3.9" />
   <position x="41.4" y="-210.7" z="3.3" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="67.4" y="-119.2" z="9.0" yaw="-91.6" />
    <direction value="right" />
    <distance value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="89" sun_altitude_angle="79" sun_azimuth_angle="130" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-tail-0-0063" town="Town05">
  <waypoints>
   <position x="-22.8" y="191.1" z="0.6" />
   <position x="-42.8" y="191.1" z="2.7" />
   <position x="-62.8" y="191.1" z="5.0" />
   <position x="-82.8" y="191.1" z="7.2" />
   <position x="-102.8" y="191.1" z="8.1" />
   <position x="-125.8" y="191.1" z="8.4" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-32.8" y="191.1" z="1.5" yaw="180.0" />
    <direction value="right" />
    <distance value="41" />
    <speed value="25" />
    <frequency from="71" to="253" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="33" fog_density="3" sun_altitude_angle="-24" sun_azimuth_angle="143" precipitation_deposits="97" wetness="97" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-tail-0-0064" town="Town12">
  <waypoints>
   <position x="29.3" y="3083.0" z="358.8" />
   <position x="9.3" y="3083.0" z="359.5" />
   <position x="-10.7" y="3083.0" z="360.2" />
   <position x="-30.7" y="3083.1" z="360.9" />
   <position x="-50.7" y="3083.1" z="361.5" />
   <position x="-70.7" y="3083.1" z="362.0" />
   <position x="-77.7" y="3083.1" z="362.1" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="18.3" y="3083.0" z="359.2" yaw="179.9" />
    <direction value="right" />
    <distance value="54" />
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
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-2.0" y="114.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="39" />
    <duration value="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="78" fog_density="3" sun_altitude_angle="-27" sun_azimuth_angle="82" precipitation_deposits="90" wetness="90" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-tail-0-0066" town="Town07">
  <waypoints>
   <position x="-198.3" y="-228.2" z="0.0" />
   <position x="-189.2" y="-242.9" z="0.0" />
   <position x="-171.4" y="-244.8" z="0.4" />
   <position x="-151.9" y="-241.3" z="2.2" />
   <position x="-135.2" y="-232.1" z="3.9" />
   <position x="-127.2" y="-222.5" z="5.1" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-195.3" y="-237.6" z="0.0" yaw="-54.3" />
    <direction value="right" />
    <distance value="53" />
    <duration value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="4" sun_altitude_angle="51" sun_azimuth_angle="298" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="train-tail-0-0067" town="Town10HD">
  <waypoints>
   <position x="109.9" y="-7.4" z="0.0" />
   <position x="109.8" y="-27.1" z="0.0" />
   <position x="102.3" y="-48.3" z="0.0" />
   <position x="85.5" y="-63.1" z="0.0" />
   <position x="63.8" y="-67.9" z="0.0" />
   <position x="48.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="109.9" y="-17.4" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="37" />
    <duration value="60" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="0" fog_density="60" sun_altitude_angle="46" sun_azimuth_angle="313" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-tail-0-0068" town="Town10HD">
  <waypoints>
   <position x="92.6" y="-54.1" z="0.0" />
   <position x="74.1" y="-63.5" z="0.0" />
   <position x="53.8" y="-64.4" z="0.0" />
   <position x="33.8" y="-64.4" z="0.0" />
   <position x="13.8" y="-64.4" z="0.0" />
   <position x="1.4" y="-64.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="82.0" y="-60.9" z="0.0" yaw="-156.0" />
    <direction value="right" />
    <distance value="54" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="0" sun_altitude_angle="73" sun_azimuth_angle="45" precipitation_deposits="0" wetness="0" wind_intensity="61" />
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
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="537.2" y="148.6" z="0.0" yaw="0.2" />
    <direction value="right" />
    <distance value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="0" fog_density="91" sun_altitude_angle="36" sun_azimuth_angle="351" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-tail-0-0070" town="Town05">
  <waypoints>
   <position x="-229.1" y="22.5" z="10.0" />
   <position x="-228.9" y="2.3" z="10.0" />
   <position x="-229.1" y="-17.8" z="10.0" />
   <position x="-229.4" y="-37.8" z="10.0" />
   <position x="-229.7" y="-57.8" z="10.0" />
   <position x="-230.1" y="-80.8" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-229.0" y="11.5" z="10.0" yaw="270.8" />
    <direction value="right" />
    <distance value="27" />
    <speed value="25" />
    <frequency from="108" to="181" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="10" sun_altitude_angle="60" sun_azimuth_angle="334" precipitation_deposits="0" wetness="0" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-tail-0-0071" town="Town05">
  <waypoints>
   <position x="-247.4" y="76.4" z="10.0" />
   <position x="-247.7" y="96.4" z="9.9" />
   <position x="-246.7" y="117.7" z="9.8" />
   <position x="-241.4" y="138.8" z="9.7" />
   <position x="-231.9" y="158.4" z="9.6" />
   <position x="-218.6" y="175.6" z="9.4" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-247.6" y="89.4" z="9.9" yaw="90.8" />
    <direction value="right" />
    <distance value="54" />
    <speed value="28" />
    <frequency from="84" to="257" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="6" sun_altitude_angle="13" sun_azimuth_angle="83" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-tail-0-0072" town="Town05">
  <waypoints>
   <position x="-217.8" y="-174.4" z="10.0" />
   <position x="-231.2" y="-157.3" z="10.0" />
   <position x="-240.9" y="-137.8" z="10.0" />
   <position x="-246.5" y="-116.8" z="10.0" />
   <position x="-247.8" y="-95.4" z="10.0" />
   <position x="-247.5" y="-75.4" z="10.0" />
   <position x="-247.4" y="-68.4" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-225.6" y="-165.3" z="10.0" yaw="127.4" />
    <direction value="right" />
    <distance value="48" />
    <duration value="24" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="10" sun_altitude_angle="82" sun_azimuth_angle="338" precipitation_deposits="80" wetness="80" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-tail-0-0073" town="Town06">
  <waypoints>
   <position x="-369.9" y="161.9" z="0.0" />
   <position x="-369.6" y="181.9" z="0.0" />
   <position x="-369.3" y="201.9" z="0.0" />
   <position x="-364.6" y="221.9" z="0.0" />
   <position x="-351.4" y="237.8" z="0.0" />
   <position x="-343.4" y="242.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-369.7" y="172.9" z="0.0" yaw="89.1" />
    <direction value="right" />
    <distance value="33" />
    <duration value="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="5" sun_altitude_angle="86" sun_azimuth_angle="253" precipitation_deposits="0" wetness="0" wind_intensity="48" snow="74" />
  </weathers>
 </route>
 <route id="train-tail-0-0074" town="Town10HD">
  <waypoints>
   <position x="31.4" y="-57.4" z="0.0" />
   <position x="51.4" y="-57.4" z="0.0" />
   <position x="70.6" y="-57.0" z="0.0" />
   <position x="86.3" y="-50.2" z="0.0" />
   <position x="96.8" y="-36.6" z="0.0" />
   <position x="99.5" y="-20.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="41.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="49" />
    <duration value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="1" sun_altitude_angle="9" sun_azimuth_angle="210" precipitation_deposits="0" wetness="0" wind_intensity="25" />
  </weathers>
 </route>
 <route id="train-tail-0-0075" town="Town12">
  <waypoints>
   <position x="1077.4" y="4160.2" z="366.6" />
   <position x="1080.6" y="4140.5" z="366.7" />
   <position x="1083.7" y="4120.7" z="366.8" />
   <position x="1086.9" y="4101.0" z="366.8" />
   <position x="1089.9" y="4081.7" z="366.9" />
   <position x="1092.9" y="4062.9" z="367.0" />
   <position x="1094.0" y="4056.0" z="367.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="1079.0" y="4150.3" z="366.6" yaw="279.0" />
    <direction value="right" />
    <distance value="55" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="30" fog_density="9" sun_altitude_angle="-26" sun_azimuth_angle="150" precipitation_deposits="95" wetness="95" wind_intensity="7" />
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
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="199.1" y="2.0" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="6" sun_altitude_angle="58" sun_azimuth_angle="273" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-tail-0-0077" town="Town12">
  <waypoints>
   <position x="2809.8" y="5640.0" z="369.6" />
   <position x="2790.1" y="5636.8" z="369.6" />
   <position x="2770.3" y="5633.6" z="369.6" />
   <position x="2750.6" y="5630.4" z="369.7" />
   <position x="2730.8" y="5627.1" z="369.7" />
   <position x="2710.1" y="5623.8" z="369.7" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="2797.0" y="5637.9" z="369.6" yaw="189.2" />
    <direction value="right" />
    <distance value="37" />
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
   <position x="-367.1" y="110.8" z="0.0" />
   <position x="-366.8" y="130.8" z="0.0" />
   <position x="-366.5" y="150.8" z="0.0" />
   <position x="-366.2" y="170.8" z="0.0" />
   <position x="-365.9" y="190.8" z="0.0" />
   <position x="-364.9" y="210.4" z="0.0" />
   <position x="-356.8" y="227.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-367.0" y="121.8" z="0.0" yaw="89.1" />
    <direction value="left" />
    <distance value="37" />
    <speed value="32" />
    <frequency from="101" to="191" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="5" sun_altitude_angle="51" sun_azimuth_angle="146" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-tail-0-0079" town="Town05">
  <waypoints>
   <position x="-225.5" y="-4.8" z="10.0" />
   <position x="-225.8" y="-24.8" z="10.0" />
   <position x="-226.0" y="-44.8" z="10.0" />
   <position x="-226.3" y="-64.8" z="10.0" />
   <position x="-226.6" y="-84.8" z="10.0" />
   <position x="-226.8" y="-100.5" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-225.6" y="-14.8" z="10.0" yaw="269.2" />
    <direction value="right" />
    <distance value="45" />
    <duration value="77" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="39" fog_density="3" sun_altitude_angle="1" sun_azimuth_angle="152" precipitation_deposits="100" wetness="100" wind_intensity="43" />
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
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-39.8" y="-247.4" z="2.1" yaw="-184.2" />
    <direction value="right" />
    <distance value="32" />
    <duration value="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="10" sun_altitude_angle="13" sun_azimuth_angle="117" precipitation_deposits="0" wetness="0" wind_intensity="38" />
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
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="30.2" y="-228.4" z="1.6" yaw="44.6" />
    <direction value="right" />
    <distance value="40" />
    <duration value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="7" sun_altitude_angle="63" sun_azimuth_angle="47" precipitation_deposits="49" wetness="49" wind_intensity="98" />
  </weathers>
 </route>
 <route id="train-tail-0-0082" town="Town03">
  <waypoints>
   <position x="232.6" y="104.7" z="0.4" />
   <position x="232.1" y="124.6" z="0.8" />
   <position x="231.4" y="144.1" z="1.2" />
   <position x="226.0" y="161.3" z="1.6" />
   <position x="215.0" y="175.6" z="2.0" />
   <position x="201.2" y="184.9" z="2.4" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="232.3" y="116.6" z="0.6" yaw="91.4" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="0" sun_altitude_angle="-84" sun_azimuth_angle="78" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-tail-0-0083" town="Town05">
  <waypoints>
   <position x="-272.3" y="37.7" z="0.0" />
   <position x="-272.1" y="57.7" z="0.0" />
   <position x="-269.9" y="78.1" z="0.0" />
   <position x="-252.6" y="89.6" z="0.0" />
   <position x="-232.3" y="91.3" z="0.0" />
   <position x="-218.3" y="91.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="-272.2" y="48.7" z="0.0" yaw="89.4" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="4" sun_altitude_angle="86" sun_azimuth_angle="144" precipitation_deposits="70" wetness="70" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-tail-0-0084" town="Town10HD">
  <waypoints>
   <position x="80.3" y="-65.3" z="0.0" />
   <position x="58.8" y="-67.9" z="0.0" />
   <position x="38.8" y="-67.9" z="0.0" />
   <position x="18.8" y="-67.9" z="0.0" />
   <position x="-0.5" y="-68.0" z="0.0" />
   <position x="-19.3" y="-68.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="69.3" y="-67.7" z="0.0" yaw="-174.9" />
    <direction value="right" />
    <distance value="37" />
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
   <position x="-138.2" y="-238.5" z="3.4" />
   <position x="-144.5" y="-242.0" z="2.8" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="-70.0" y="-225.0" z="5.1" yaw="117.8" />
    <direction value="right" />
    <distance value="45" />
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
   <position x="454.4" y="52.3" z="0.0" />
   <position x="469.4" y="52.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="387.4" y="52.3" z="0.0" yaw="-0.0" />
    <direction value="right" />
    <distance value="34" />
    <duration value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="5" sun_altitude_angle="-69" sun_azimuth_angle="42" precipitation_deposits="0" wetness="0" wind_intensity="68" />
  </weathers>
 </route>
 <route id="train-tail-0-0087" town="Town05">
  <waypoints>
   <position x="-225.0" y="119.7" z="9.8" />
   <position x="-226.8" y="102.4" z="9.9" />
   <position x="-226.5" y="82.5" z="10.0" />
   <position x="-226.2" y="62.5" z="10.0" />
   <position x="-225.9" y="42.5" z="10.0" />
   <position x="-225.6" y="22.5" z="10.0" />
   <position x="-225.5" y="15.5" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-226.6" y="107.6" z="9.9" yaw="266.6" />
    <direction value="right" />
    <distance value="34" />
    <duration value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="10" sun_altitude_angle="64" sun_azimuth_angle="196" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-tail-0-0088" town="Town10HD">
  <waypoints>
   <position x="18.4" y="-57.4" z="0.0" />
   <position x="38.4" y="-57.4" z="0.0" />
   <position x="58.4" y="-57.4" z="0.0" />
   <position x="76.5" y="-55.6" z="0.0" />
   <position x="90.8" y="-46.1" z="0.0" />
   <position x="98.6" y="-30.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="30.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="49" />
    <duration value="59" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="96" fog_density="5" sun_altitude_angle="73" sun_azimuth_angle="325" precipitation_deposits="56" wetness="56" wind_intensity="48" />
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
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="-230.0" y="-77.8" z="10.0" yaw="269.2" />
    <direction value="right" />
    <distance value="54" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="0" fog_density="5" sun_altitude_angle="89" sun_azimuth_angle="27" precipitation_deposits="0" wetness="0" wind_intensity="60" snow="72" />
  </weathers>
 </route>
 <route id="train-tail-0-0090" town="Town05">
  <waypoints>
   <position x="147.9" y="-196.9" z="0.0" />
   <position x="127.5" y="-204.4" z="0.0" />
   <position x="106.1" y="-207.7" z="0.0" />
   <position x="85.5" y="-207.8" z="0.0" />
   <position x="66.3" y="-207.7" z="0.0" />
   <position x="57.3" y="-207.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="138.9" y="-200.7" z="0.0" yaw="-159.2" />
    <direction value="right" />
    <distance value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="5" sun_altitude_angle="-64" sun_azimuth_angle="116" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-tail-0-0091" town="Town12">
  <waypoints>
   <position x="943.0" y="3550.4" z="370.9" />
   <position x="946.2" y="3530.6" z="370.8" />
   <position x="949.4" y="3510.9" z="370.8" />
   <position x="952.6" y="3491.1" z="370.7" />
   <position x="955.7" y="3471.4" z="370.6" />
   <position x="958.9" y="3451.7" z="370.5" />
   <position x="960.0" y="3444.7" z="370.5" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="944.6" y="3540.5" z="370.8" yaw="279.1" />
    <direction value="right" />
    <distance value="56" />
    <speed value="28" />
    <frequency from="102" to="220" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="0" fog_density="2" sun_altitude_angle="83" sun_azimuth_angle="91" precipitation_deposits="0" wetness="0" wind_intensity="11" snow="56" />
  </weathers>
 </route>
 <route id="train-tail-0-0092" town="Town03">
  <waypoints>
   <position x="229.2" y="100.6" z="0.3" />
   <position x="228.7" y="120.6" z="0.7" />
   <position x="228.2" y="140.3" z="1.1" />
   <position x="224.3" y="156.7" z="1.5" />
   <position x="215.0" y="170.7" z="1.9" />
   <position x="201.2" y="181.0" z="2.4" />
   <position x="189.6" y="186.4" z="2.6" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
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
   <position x="246.3" y="-25.8" z="0.0" />
   <position x="246.7" y="-45.8" z="0.0" />
   <position x="247.2" y="-65.8" z="0.0" />
   <position x="247.7" y="-85.8" z="0.0" />
   <position x="248.2" y="-105.8" z="0.0" />
   <position x="248.7" y="-126.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="246.5" y="-37.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="39" />
    <duration value="14" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="3" sun_altitude_angle="13" sun_azimuth_angle="20" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-tail-0-0094" town="Town07">
  <waypoints>
   <position x="-184.1" y="-245.1" z="-0.2" />
   <position x="-165.5" y="-243.8" z="1.0" />
   <position x="-146.5" y="-239.4" z="2.7" />
   <position x="-131.1" y="-228.0" z="4.4" />
   <position x="-118.6" y="-212.2" z="6.2" />
   <position x="-99.3" y="-204.6" z="7.4" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-174.4" y="-245.2" z="0.2" yaw="9.1" />
    <direction value="right" />
    <distance value="28" />
    <duration value="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="2" sun_altitude_angle="-30" sun_azimuth_angle="73" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-tail-0-0095" town="Town07">
  <waypoints>
   <position x="-101.3" y="-208.1" z="7.3" />
   <position x="-118.2" y="-216.1" z="6.0" />
   <position x="-130.3" y="-231.8" z="4.2" />
   <position x="-147.4" y="-243.2" z="2.5" />
   <position x="-167.2" y="-247.3" z="0.8" />
   <position x="-185.5" y="-248.0" z="-0.2" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-111.2" y="-211.2" z="6.8" yaw="207.2" />
    <direction value="right" />
    <distance value="37" />
    <duration value="81" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="13" precipitation="0" fog_density="5" sun_altitude_angle="-13" sun_azimuth_angle="219" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-tail-0-0096" town="Town01">
  <waypoints>
   <position x="-2.0" y="30.0" z="0.0" />
   <position x="-2.0" y="50.0" z="0.0" />
   <position x="-2.1" y="70.0" z="0.0" />
   <position x="-2.1" y="90.0" z="0.0" />
   <position x="-2.0" y="110.0" z="0.0" />
   <position x="-2.0" y="134.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="-2.0" y="40.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="51" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="10" sun_altitude_angle="37" sun_azimuth_angle="2" precipitation_deposits="0" wetness="0" wind_intensity="64" />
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
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="172.7" y="195.1" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="40" fog_density="10" sun_altitude_angle="38" sun_azimuth_angle="202" precipitation_deposits="59" wetness="59" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-tail-0-0098" town="Town05">
  <waypoints>
   <position x="-230.2" y="-87.8" z="10.0" />
   <position x="-230.1" y="-106.9" z="10.0" />
   <position x="-226.8" y="-124.8" z="10.0" />
   <position x="-220.0" y="-141.7" z="10.0" />
   <position x="-209.9" y="-156.9" z="10.0" />
   <position x="-197.0" y="-169.8" z="10.0" />
   <position x="-185.8" y="-177.6" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-230.3" y="-100.6" z="10.0" yaw="270.6" />
    <direction value="right" />
    <distance value="31" />
    <speed value="26" />
    <frequency from="92" to="216" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="0" sun_altitude_angle="60" sun_azimuth_angle="187" precipitation_deposits="0" wetness="0" wind_intensity="36" snow="51" />
  </weathers>
 </route>
 <route id="train-tail-0-0099" town="Town10HD">
  <waypoints>
   <position x="106.4" y="-4.4" z="0.0" />
   <position x="106.5" y="-23.7" z="0.0" />
   <position x="101.1" y="-43.6" z="0.0" />
   <position x="86.7" y="-58.5" z="0.0" />
   <position x="66.9" y="-64.4" z="0.0" />
   <position x="46.8" y="-64.4" z="0.0" />
   <position x="33.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="106.4" y="-14.4" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="46" />
    <speed value="43" />
    <frequency from="99" to="242" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="9" sun_altitude_angle="62" sun_azimuth_angle="219" precipitation_deposits="77" wetness="77" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-tail-0-0100" town="Town05">
  <waypoints>
   <position x="-225.4" y="8.5" z="10.0" />
   <position x="-225.6" y="-11.8" z="10.0" />
   <position x="-225.9" y="-31.8" z="10.0" />
   <position x="-226.2" y="-51.8" z="10.0" />
   <position x="-226.4" y="-71.8" z="10.0" />
   <position x="-226.7" y="-91.8" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-225.4" y="-3.8" z="10.0" yaw="269.3" />
    <direction value="right" />
    <distance value="40" />
    <duration value="22" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="0" fog_density="7" sun_altitude_angle="61" sun_azimuth_angle="330" precipitation_deposits="0" wetness="0" wind_intensity="54" snow="52" />
  </weathers>
 </route>
 <route id="train-tail-0-0101" town="Town10HD">
  <waypoints>
   <position x="-6.8" y="-57.6" z="0.0" />
   <position x="12.4" y="-57.4" z="0.0" />
   <position x="32.4" y="-57.4" z="0.0" />
   <position x="52.4" y="-57.4" z="0.0" />
   <position x="71.4" y="-56.9" z="0.0" />
   <position x="82.7" y="-52.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="4.6" y="-57.4" z="0.0" yaw="360.5" />
    <direction value="right" />
    <distance value="51" />
    <duration value="58" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="56" fog_density="8" sun_altitude_angle="65" sun_azimuth_angle="251" precipitation_deposits="72" wetness="72" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-tail-0-0102" town="Town05">
  <waypoints>
   <position x="-226.8" y="102.4" z="9.9" />
   <position x="-226.5" y="82.5" z="10.0" />
   <position x="-226.2" y="62.5" z="10.0" />
   <position x="-225.9" y="42.5" z="10.0" />
   <position x="-225.6" y="22.5" z="10.0" />
   <position x="-225.4" y="-2.8" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-226.6" y="90.5" z="9.9" yaw="270.8" />
    <direction value="right" />
    <distance value="44" />
    <duration value="69" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="68" fog_density="3" sun_altitude_angle="71" sun_azimuth_angle="236" precipitation_deposits="66" wetness="66" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-tail-0-0103" town="Town03">
  <waypoints>
   <position x="242.7" y="-23.9" z="0.0" />
   <position x="243.2" y="-43.9" z="0.0" />
   <position x="243.7" y="-63.9" z="0.0" />
   <position x="244.2" y="-83.9" z="0.0" />
   <position x="244.6" y="-103.9" z="0.0" />
   <position x="244.9" y="-114.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="242.9" y="-33.9" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="0" sun_altitude_angle="42" sun_azimuth_angle="309" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-tail-0-0104" town="Town10HD">
  <waypoints>
   <position x="-15.8" y="-61.2" z="0.0" />
   <position x="3.7" y="-60.9" z="0.0" />
   <position x="23.4" y="-60.9" z="0.0" />
   <position x="43.4" y="-60.9" z="0.0" />
   <position x="63.4" y="-60.9" z="0.0" />
   <position x="78.5" y="-58.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="-5.8" y="-61.1" z="0.0" yaw="0.6" />
    <direction value="right" />
    <distance value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="36" fog_density="5" sun_altitude_angle="20" sun_azimuth_angle="175" precipitation_deposits="66" wetness="66" wind_intensity="36" />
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
   <position x="420.6" y="5707.2" z="366.9" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="372.8" y="5799.3" z="365.0" yaw="298.9" />
    <direction value="right" />
    <distance value="44" />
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
   <position x="392.3" y="317.9" z="0.0" />
   <position x="379.1" y="326.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="392.3" y="228.9" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="53" />
    <speed value="41" />
    <frequency from="74" to="232" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="6" sun_altitude_angle="19" sun_azimuth_angle="319" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-tail-0-0107" town="Town01">
  <waypoints>
   <position x="-2.0" y="265.0" z="0.0" />
   <position x="-2.0" y="285.0" z="0.0" />
   <position x="-2.0" y="305.0" z="0.0" />
   <position x="0.1" y="325.3" z="0.0" />
   <position x="20.0" y="330.5" z="0.0" />
   <position x="40.0" y="330.6" z="0.0" />
   <position x="53.0" y="330.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-2.0" y="277.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="29" />
    <duration value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="58" fog_density="4" sun_altitude_angle="71" sun_azimuth_angle="265" precipitation_deposits="44" wetness="44" wind_intensity="96" />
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
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="-132.5" y="-234.0" z="4.0" yaw="-137.3" />
    <direction value="right" />
    <distance value="47" />
    <duration value="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="8" sun_altitude_angle="62" sun_azimuth_angle="351" precipitation_deposits="41" wetness="41" wind_intensity="18" />
  </weathers>
 </route>
 <route id="train-tail-0-0109" town="Town05">
  <waypoints>
   <position x="-226.7" y="98.5" z="9.9" />
   <position x="-226.4" y="78.5" z="10.0" />
   <position x="-226.1" y="58.5" z="10.0" />
   <position x="-225.9" y="38.5" z="10.0" />
   <position x="-225.6" y="18.5" z="10.0" />
   <position x="-225.4" y="-1.8" z="10.0" />
   <position x="-225.6" y="-12.8" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-226.6" y="88.5" z="9.9" yaw="270.8" />
    <direction value="right" />
    <distance value="42" />
    <duration value="84" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="7" sun_altitude_angle="31" sun_azimuth_angle="321" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-tail-0-0110" town="Town07">
  <waypoints>
   <position x="14.2" y="-237.3" z="0.2" />
   <position x="30.8" y="-227.7" z="1.7" />
   <position x="38.2" y="-210.6" z="3.3" />
   <position x="40.5" y="-190.8" z="4.9" />
   <position x="41.9" y="-170.8" z="6.4" />
   <position x="46.1" y="-156.0" z="7.6" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="25.7" y="-231.9" z="1.2" yaw="32.4" />
    <direction value="right" />
    <distance value="41" />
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
   <position x="212.6" y="173.1" z="2.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="229.3" y="95.6" z="0.3" yaw="91.4" />
    <direction value="right" />
    <distance value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="2" sun_altitude_angle="-54" sun_azimuth_angle="70" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-tail-0-0112" town="Town12">
  <waypoints>
   <position x="2622.0" y="5144.8" z="369.2" />
   <position x="2602.2" y="5141.6" z="369.3" />
   <position x="2582.5" y="5138.4" z="369.3" />
   <position x="2562.7" y="5135.3" z="369.3" />
   <position x="2543.0" y="5132.1" z="369.3" />
   <position x="2523.2" y="5128.9" z="369.3" />
   <position x="2513.4" y="5127.4" z="369.3" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="2611.1" y="5143.0" z="369.3" yaw="189.1" />
    <direction value="right" />
    <distance value="55" />
    <speed value="37" />
    <frequency from="92" to="233" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="46" fog_density="7" sun_altitude_angle="53" sun_azimuth_angle="277" precipitation_deposits="63" wetness="63" wind_intensity="19" />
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
   <position x="666.6" y="219.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="551.5" y="251.7" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="48" />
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
   <position x="2345.6" y="4276.1" z="359.4" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="2436.3" y="4291.6" z="359.4" yaw="189.7" />
    <direction value="right" />
    <distance value="32" />
    <duration value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="51" fog_density="4" sun_altitude_angle="44" sun_azimuth_angle="300" precipitation_deposits="63" wetness="63" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-tail-0-0115" town="Town10HD">
  <waypoints>
   <position x="107.8" y="-37.1" z="0.0" />
   <position x="95.7" y="-56.0" z="0.0" />
   <position x="76.0" y="-66.6" z="0.0" />
   <position x="54.8" y="-67.9" z="0.0" />
   <position x="34.8" y="-67.9" z="0.0" />
   <position x="19.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="102.3" y="-48.3" z="0.0" yaw="-124.0" />
    <direction value="right" />
    <distance value="44" />
    <duration value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="7" sun_altitude_angle="59" sun_azimuth_angle="11" precipitation_deposits="0" wetness="0" wind_intensity="16" />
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
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-150.3" y="-244.2" z="2.2" yaw="-163.1" />
    <direction value="right" />
    <distance value="52" />
    <duration value="56" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="87" fog_density="10" sun_altitude_angle="79" sun_azimuth_angle="144" precipitation_deposits="62" wetness="62" wind_intensity="71" />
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
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="194.2" y="-193.9" z="0.0" yaw="-0.0" />
    <direction value="right" />
    <distance value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="31" fog_density="9" sun_altitude_angle="44" sun_azimuth_angle="165" precipitation_deposits="72" wetness="72" wind_intensity="87" />
  </weathers>
 </route>
 <route id="train-tail-0-0118" town="Town10HD">
  <waypoints>
   <position x="86.5" y="-62.6" z="0.0" />
   <position x="64.8" y="-67.9" z="0.0" />
   <position x="44.8" y="-67.9" z="0.0" />
   <position x="24.8" y="-67.9" z="0.0" />
   <position x="5.4" y="-67.9" z="0.0" />
   <position x="-13.3" y="-68.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="77.1" y="-66.4" z="0.0" yaw="-164.7" />
    <direction value="right" />
    <distance value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="97" fog_density="5" sun_altitude_angle="73" sun_azimuth_angle="124" precipitation_deposits="95" wetness="95" wind_intensity="29" />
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
   <position x="-2.0" y="284.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FallenTree_1" type="FallenTree">
    <trigger_point x="-2.0" y="177.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="38" />
    <speed value="36" />
    <frequency from="87" to="250" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="1" sun_altitude_angle="43" sun_azimuth_angle="331" precipitation_deposits="0" wetness="0" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-tail-0-0120" town="Town06">
  <waypoints>
   <position x="537.3" y="141.6" z="0.0" />
   <position x="557.3" y="141.7" z="0.0" />
   <position x="577.3" y="141.8" z="0.0" />
   <position x="597.3" y="141.9" z="0.0" />
   <position x="617.3" y="142.0" z="0.0" />
   <position x="641.3" y="142.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="FloodedLane_1" type="FloodedLane">
    <trigger_point x="549.3" y="141.7" z="0.0" yaw="0.2" />
    <direction value="left" />
    <distance value="42" />
    <speed value="40" />
    <frequency from="93" to="214" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="33" fog_density="10" sun_altitude_angle="9" sun_azimuth_angle="144" precipitation_deposits="70" wetness="70" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-tail-0-0121" town="Town05">
  <waypoints>
   <position x="-246.6" y="-15.4" z="10.0" />
   <position x="-246.4" y="4.5" z="10.0" />
   <position x="-246.7" y="24.4" z="10.0" />
   <position x="-246.9" y="44.4" z="10.0" />
   <position x="-247.2" y="64.4" z="10.0" />
   <position x="-247.4" y="74.4" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="DeerOnRoad_1" type="DeerOnRoad">
    <trigger_point x="-246.5" y="-5.4" z="10.0" yaw="89.2" />
    <direction value="right" />
    <distance value="34" />
    <duration value="79" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="59" fog_density="3" sun_altitude_angle="30" sun_azimuth_angle="246" precipitation_deposits="47" wetness="47" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-tail-0-0122" town="Town12">
  <waypoints>
   <position x="595.0" y="4723.6" z="369.8" />
   <position x="575.0" y="4723.6" z="369.9" />
   <position x="555.0" y="4723.6" z="370.0" />
   <position x="535.0" y="4723.6" z="370.0" />
   <position x="515.0" y="4723.6" z="370.1" />
   <position x="502.0" y="4723.6" z="370.1" />
  </waypoints>
  <scenarios>
   <scenario name="FlaggerStop_1" type="FlaggerStop">
    <trigger_point x="583.0" y="4723.6" z="369.9" yaw="180.0" />
    <direction value="right" />
    <distance value="41" />
    <duration value="69" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="2" sun_altitude_angle="80" sun_azimuth_angle="19" precipitation_deposits="0" wetness="0" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-tail-0-0123" town="Town03">
  <waypoints>
   <position x="-88.7" y="-108.9" z="-0.3" />
   <position x="-88.6" y="-88.9" z="-0.8" />
   <position x="-88.6" y="-68.9" z="-0.8" />
   <position x="-88.5" y="-48.9" z="-0.6" />
   <position x="-88.4" y="-28.9" z="-0.3" />
   <position x="-88.4" y="-13.9" z="-0.1" />
  </waypoints>
  <scenarios>
   <scenario name="LockedGate_1" type="LockedGate">
    <trigger_point x="-88.6" y="-97.9" z="-0.6" yaw="89.8" />
    <direction value="right" />
    <distance value="44" />
    <duration value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="9" sun_altitude_angle="39" sun_azimuth_angle="73" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-tail-0-0124" town="Town12">
  <waypoints>
   <position x="2821.4" y="6221.1" z="372.6" />
   <position x="2801.6" y="6217.9" z="372.5" />
   <position x="2781.9" y="6214.6" z="372.4" />
   <position x="2762.2" y="6211.4" z="372.2" />
   <position x="2742.4" y="6208.1" z="372.0" />
   <position x="2726.7" y="6205.5" z="371.9" />
  </waypoints>
  <scenarios>
   <scenario name="FallenLeaves_1" type="FallenLeaves">
    <trigger_point x="2810.5" y="6219.3" z="372.6" yaw="-170.7" />
    <direction value="right" />
    <distance value="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="50" fog_density="5" sun_altitude_angle="38" sun_azimuth_angle="118" precipitation_deposits="60" wetness="60" wind_intensity="39" />
  </weathers>
 </route>
 <route id="train-tail-0-0125" town="Town01">
  <waypoints>
   <position x="2.0" y="55.6" z="0.0" />
   <position x="2.0" y="35.6" z="0.0" />
   <position x="2.0" y="15.6" z="0.0" />
   <position x="8.1" y="2.1" z="0.0" />
   <position x="27.0" y="2.0" z="0.0" />
   <position x="44.0" y="2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DrainSteam_1" type="DrainSteam">
    <trigger_point x="2.0" y="43.6" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="8" sun_altitude_angle="-28" sun_azimuth_angle="165" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
</routes>
