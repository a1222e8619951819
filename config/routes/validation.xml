<routes>
 <route id="validation-0-0000" town="Town13">
  <waypoints>
   <position x="411.0" y="-886.4" z="154.4" />
   <position x="427.2" y="-875.0" z="154.1" />
   <position x="443.4" y="-863.5" z="153.8" />
   <position x="459.4" y="-851.7" z="153.5" />
   <position x="475.4" y="-839.8" z="153.2" />
   <position x="491.2" y="-827.8" z="152.9" />
   <position x="501.4" y="-819.9" z="152.7" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="420.7" y="-879.6" z="154.2" yaw="35.1" />
    <direction value="right" />
    <distance value="38" />
    <speed value="59" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="1" sun_altitude_angle="16" sun_azimuth_angle="333" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="validation-0-0001" town="Town11">
  <waypoints>
   <position x="5514.8" y="-5121.9" z="80.2" />
   <position x="5494.9" y="-5122.8" z="79.9" />
   <position x="5475.1" y="-5124.6" z="79.4" />
   <position x="5455.4" y="-5127.5" z="79.0" />
   <position x="5435.8" y="-5131.4" z="79.4" />
   <position x="5416.4" y="-5135.8" z="79.9" />
   <position x="5399.1" y="-5140.7" z="80.3" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="5502.8" y="-5122.3" z="80.0" yaw="182.8" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="52" to="149" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="10" sun_altitude_angle="54" sun_azimuth_angle="342" precipitation_deposits="0" wetness="0" wind_intensity="11" snow="59" />
  </weathers>
 </route>
 <route id="validation-0-0002" town="Town11">
  <waypoints>
   <position x="-1516.0" y="-10956.2" z="288.8" />
   <position x="-1497.0" y="-10962.8" z="288.8" />
   <position x="-1481.5" y="-10962.9" z="288.7" />
   <position x="-1471.8" y="-10945.5" z="288.3" />
   <position x="-1467.6" y="-10937.6" z="288.1" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-1513.1" y="-10957.0" z="288.8" yaw="342.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="4" sun_altitude_angle="57" sun_azimuth_angle="139" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="validation-0-0003" town="Town13">
  <waypoints>
   <position x="5488.9" y="4255.2" z="158.7" />
   <position x="5502.6" y="4240.9" z="158.7" />
   <position x="5517.0" y="4227.4" z="158.8" />
   <position x="5532.1" y="4214.7" z="158.8" />
   <position x="5547.9" y="4202.9" z="158.8" />
   <position x="5564.3" y="4191.9" z="158.9" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="5495.7" y="4248.0" z="158.7" yaw="313.8" />
    <direction value="right" />
    <distance value="47" />
    <speed value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="5" sun_altitude_angle="-48" sun_azimuth_angle="91" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="validation-0-0004" town="Town02">
  <waypoints>
   <position x="-7.4" y="213.2" z="0.0" />
   <position x="-7.4" y="233.2" z="0.0" />
   <position x="-7.4" y="253.2" z="0.0" />
   <position x="-7.4" y="273.2" z="0.0" />
   <position x="-7.4" y="293.2" z="0.0" />
   <position x="9.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-7.4" y="224.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="56" to="198" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="1" sun_altitude_angle="19" sun_azimuth_angle="38" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="validation-0-0005" town="Town02">
  <waypoints>
   <position x="-7.5" y="203.2" z="0.0" />
   <position x="-7.4" y="223.2" z="0.0" />
   <position x="-7.4" y="243.2" z="0.0" />
   <position x="-7.4" y="263.2" z="0.0" />
   <position x="-7.4" y="283.2" z="0.0" />
   <position x="-4.3" y="303.5" z="0.0" />
   <position x="11.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-7.4" y="216.2" z="0.0" yaw="90.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="4" sun_altitude_angle="88" sun_azimuth_angle="21" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="validation-0-0006" town="Town02">
  <waypoints>
   <position x="193.7" y="223.3" z="0.0" />
   <position x="193.7" y="203.3" z="0.0" />
   <position x="183.0" y="187.6" z="0.0" />
   <position x="163.5" y="187.6" z="0.0" />
   <position x="156.5" y="187.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="193.7" y="220.3" z="0.0" yaw="-90.0" />
    <start_actor_flow x="187.1" y="162.1" z="0.0" />
    <end_actor_flow x="187.1" y="213.1" z="0.0" />
    <flow_speed value="8" />
    <source_dist_interval from="11" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="8" sun_altitude_angle="-85" sun_azimuth_angle="122" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="validation-0-0007" town="Town02">
  <waypoints>
   <position x="22.7" y="302.5" z="0.0" />
   <position x="3.6" y="302.6" z="0.0" />
   <position x="-3.4" y="290.7" z="0.0" />
   <position x="-3.4" y="270.7" z="0.0" />
   <position x="-3.4" y="250.7" z="0.0" />
   <position x="-3.4" y="228.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="10.7" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="46" />
    <crossing_angle value="5" />
    <blocker_model value="static.prop.vendingmachine" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="0" fog_density="8" sun_altitude_angle="72" sun_azimuth_angle="268" precipitation_deposits="0" wetness="0" wind_intensity="92" snow="56" />
  </weathers>
 </route>
 <route id="validation-0-0008" town="Town02">
  <waypoints>
   <position x="193.7" y="278.6" z="0.0" />
   <position x="193.7" y="258.6" z="0.0" />
   <position x="193.7" y="239.3" z="0.0" />
   <position x="193.7" y="220.3" z="0.0" />
   <position x="193.7" y="204.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="193.7" y="275.6" z="0.0" yaw="-90.0" />
    <start_actor_flow x="163.0" y="240.9" z="0.0" />
    <end_actor_flow x="193.7" y="211.3" z="0.0" />
    <flow_speed value="13" />
    <source_dist_interval from="22" to="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="33" fog_density="2" sun_altitude_angle="-37" sun_azimuth_angle="148" precipitation_deposits="84" wetness="84" wind_intensity="38" />
  </weathers>
 </route>
 <route id="validation-0-0009" town="Town13">
  <waypoints>
   <position x="-808.8" y="-473.3" z="150.4" />
   <position x="-812.6" y="-453.7" z="150.3" />
   <position x="-816.5" y="-434.1" z="150.3" />
   <position x="-820.2" y="-414.4" z="150.3" />
   <position x="-823.8" y="-394.7" z="150.3" />
   <position x="-826.6" y="-379.0" z="150.3" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="-811.3" y="-460.6" z="150.3" yaw="101.2" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="63" fog_density="70" sun_altitude_angle="48" sun_azimuth_angle="176" precipitation_deposits="82" wetness="82" wind_intensity="80" />
  </weathers>
 </route>
 <route id="validation-0-0010" town="Town13">
  <waypoints>
   <position x="2379.9" y="4393.9" z="181.6" />
   <position x="2383.6" y="4413.4" z="181.6" />
   <position x="2387.1" y="4433.0" z="181.6" />
   <position x="2390.3" y="4452.6" z="181.6" />
   <position x="2393.4" y="4472.2" z="181.6" />
   <position x="2396.2" y="4491.8" z="181.6" />
   <position x="2397.5" y="4501.7" z="181.5" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="2382.0" y="4404.6" z="181.6" yaw="79.3" />
    <direction value="right" />
    <distance value="43" />
    <bicycle_speed value="10" />
    <bicycle_drive_distance value="43" />
    <speed value="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="4" sun_altitude_angle="-14" sun_azimuth_angle="187" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="validation-0-0011" town="Town13">
  <waypoints>
   <position x="1453.3" y="1113.8" z="157.0" />
   <position x="1473.3" y="1113.0" z="156.8" />
   <position x="1493.3" y="1112.3" z="156.5" />
   <position x="1513.3" y="1111.5" z="156.1" />
   <position x="1533.2" y="1110.8" z="155.7" />
   <position x="1553.2" y="1110.0" z="155.3" />
   <position x="1564.2" y="1109.5" z="155.1" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="1463.3" y="1113.4" z="156.9" yaw="357.8" />
    <direction value="right" />
    <distance value="47" />
    <bicycle_speed value="12" />
    <bicycle_drive_distance value="113" />
    <frequency value="84" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="38" fog_density="9" sun_altitude_angle="36" sun_azimuth_angle="181" precipitation_deposits="61" wetness="61" wind_intensity="36" />
  </weathers>
 </route>
 <route id="validation-0-0012" town="Town13">
  <waypoints>
   <position x="-67.1" y="-1192.9" z="160.5" />
   <position x="-50.3" y="-1182.1" z="160.7" />
   <position x="-33.4" y="-1171.4" z="160.9" />
   <position x="-16.6" y="-1160.7" z="161.0" />
   <position x="0.3" y="-1149.9" z="161.0" />
   <position x="16.7" y="-1139.4" z="161.0" />
   <position x="34.5" y="-1128.1" z="161.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-65.4" y="-1191.8" z="160.5" yaw="32.5" />
    <other_actor_location x="-41.3" y="-1159.1" z="161.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="0" sun_altitude_angle="-62" sun_azimuth_angle="47" precipitation_deposits="0" wetness="0" wind_intensity="98" />
  </weathers>
 </route>
 <route id="validation-0-0015" town="Town13">
  <waypoints>
   <position x="-1766.3" y="-2390.9" z="155.5" />
   <position x="-1754.5" y="-2374.7" z="155.5" />
   <position x="-1742.3" y="-2359.1" z="155.5" />
   <position x="-1729.4" y="-2343.8" z="155.6" />
   <position x="-1715.9" y="-2328.9" z="155.6" />
   <position x="-1702.0" y="-2314.4" z="155.7" />
   <position x="-1687.6" y="-2300.5" z="155.7" />
   <position x="-1672.7" y="-2287.1" z="155.8" />
   <position x="-1657.3" y="-2274.1" z="155.9" />
   <position x="-1642.2" y="-2261.8" z="156.0" />
   <position x="-1625.2" y="-2247.9" z="156.1" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-1762.2" y="-2385.1" z="155.5" yaw="54.2" />
    <start_actor_flow x="-1767.1" y="-2363.7" z="155.3" />
    <end_actor_flow x="-1637.6" y="-2258.0" z="156.0" />
    <flow_speed value="16" />
    <source_dist_interval from="40" to="76" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="6" sun_altitude_angle="4" sun_azimuth_angle="22" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="validation-0-0016" town="Town11">
  <waypoints>
   <position x="4916.2" y="-5773.0" z="102.0" />
   <position x="4935.8" y="-5771.7" z="102.0" />
   <position x="4954.6" y="-5766.2" z="101.9" />
   <position x="4971.9" y="-5757.0" z="101.6" />
   <position x="4986.8" y="-5744.3" z="100.8" />
   <position x="5000.5" y="-5729.7" z="99.9" />
   <position x="5005.3" y="-5724.6" z="99.6" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="4928.0" y="-5772.7" z="102.0" yaw="5.2" />
    <direction value="right" />
    <distance value="55" />
    <offset value="0.25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="5" sun_altitude_angle="62" sun_azimuth_angle="3" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="validation-0-0017" town="Town13">
  <waypoints>
   <position x="-1766.9" y="-2391.7" z="155.5" />
   <position x="-1755.1" y="-2375.5" z="155.5" />
   <position x="-1742.9" y="-2359.9" z="155.5" />
   <position x="-1730.0" y="-2344.5" z="155.6" />
   <position x="-1716.6" y="-2329.6" z="155.6" />
   <position x="-1702.7" y="-2315.1" z="155.7" />
   <position x="-1688.3" y="-2301.2" z="155.7" />
   <position x="-1673.4" y="-2287.7" z="155.8" />
   <position x="-1658.1" y="-2274.8" z="155.9" />
   <position x="-1643.0" y="-2262.4" z="156.0" />
   <position x="-1629.8" y="-2251.7" z="156.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-1765.1" y="-2389.2" z="155.5" yaw="54.6" />
    <start_actor_flow x="-1767.1" y="-2363.7" z="155.3" />
    <end_actor_flow x="-1637.6" y="-2258.0" z="156.0" />
    <flow_speed value="10" />
    <source_dist_interval from="12" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="31" fog_density="0" sun_altitude_angle="46" sun_azimuth_angle="288" precipitation_deposits="68" wetness="68" wind_intensity="35" />
  </weathers>
 </route>
 <route id="validation-0-0018" town="Town13">
  <waypoints>
   <position x="304.7" y="6092.9" z="165.1" />
   <position x="284.6" y="6091.4" z="165.0" />
   <position x="264.8" y="6090.2" z="164.8" />
   <position x="244.7" y="6089.2" z="164.6" />
   <position x="224.6" y="6088.5" z="164.4" />
   <position x="204.5" y="6088.1" z="164.2" />
   <position x="184.4" y="6087.9" z="164.0" />
   <position x="169.2" y="6087.9" z="163.9" />
   <position x="159.2" y="6084.4" z="163.8" />
   <position x="156.2" y="6084.4" z="163.7" />
   <position x="135.2" y="6084.4" z="163.5" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="301.7" y="6092.7" z="165.1" yaw="-175.5" />
    <start_actor_flow x="287.1" y="6074.9" z="164.9" />
    <end_actor_flow x="159.2" y="6084.4" z="163.8" />
    <flow_speed value="11" />
    <source_dist_interval from="16" to="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="73" fog_density="93" sun_altitude_angle="81" sun_azimuth_angle="324" precipitation_deposits="81" wetness="81" wind_intensity="55" />
  </weathers>
 </route>
 <route id="validation-0-0019" town="Town13">
  <waypoints>
   <position x="-3478.6" y="4935.9" z="169.4" />
   <position x="-3498.5" y="4937.3" z="169.1" />
   <position x="-3516.1" y="4945.5" z="168.8" />
   <position x="-3514.6" y="4965.0" z="168.6" />
   <position x="-3511.9" y="4982.8" z="168.3" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-3482.6" y="4936.2" z="169.3" yaw="175.8" />
    <flow_speed value="11" />
    <source_dist_interval from="18" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="4" sun_altitude_angle="68" sun_azimuth_angle="153" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="validation-0-0020" town="Town11">
  <waypoints>
   <position x="-214.4" y="-4029.4" z="171.0" />
   <position x="-228.4" y="-4042.4" z="172.4" />
   <position x="-245.7" y="-4051.9" z="173.8" />
   <position x="-257.4" y="-4035.0" z="174.2" />
   <position x="-266.4" y="-4020.6" z="174.3" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-218.8" y="-4033.5" z="171.4" yaw="222.8" />
    <flow_speed value="12" />
    <source_dist_interval from="21" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="1" sun_altitude_angle="-45" sun_azimuth_angle="225" precipitation_deposits="0" wetness="0" wind_intensity="82" />
  </weathers>
 </route>
 <route id="validation-0-0021" town="Town13">
  <waypoints>
   <position x="-1845.0" y="-678.0" z="156.1" />
   <position x="-1825.0" y="-678.1" z="155.8" />
   <position x="-1807.3" y="-676.3" z="155.6" />
   <position x="-1799.7" y="-659.3" z="155.6" />
   <position x="-1794.3" y="-647.5" z="155.6" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-1838.0" y="-678.1" z="156.0" yaw="-0.3" />
    <flow_speed value="11" />
    <source_dist_interval from="18" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="43" fog_density="3" sun_altitude_angle="84" sun_azimuth_angle="251" precipitation_deposits="89" wetness="89" wind_intensity="11" />
  </weathers>
 </route>
 <route id="validation-0-0022" town="Town13">
  <waypoints>
   <position x="6493.5" y="2809.4" z="162.0" />
   <position x="6493.2" y="2789.4" z="161.9" />
   <position x="6499.7" y="2775.6" z="162.0" />
   <position x="6519.7" y="2775.5" z="162.3" />
   <position x="6528.7" y="2775.5" z="162.4" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="6493.4" y="2804.4" z="162.0" yaw="-90.7" />
    <direction value="opposite" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="4" sun_altitude_angle="-25" sun_azimuth_angle="268" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="validation-0-0023" town="Town11">
  <waypoints>
   <position x="8602.0" y="-3394.3" z="55.3" />
   <position x="8612.9" y="-3411.0" z="55.6" />
   <position x="8622.4" y="-3428.8" z="55.9" />
   <position x="8604.4" y="-3438.9" z="55.4" />
   <position x="8590.0" y="-3443.4" z="55.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="8604.8" y="-3398.4" z="55.3" yaw="-57.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="7" sun_altitude_angle="45" sun_azimuth_angle="140" precipitation_deposits="0" wetness="0" wind_intensity="69" />
  </weathers>
 </route>
 <route id="validation-0-0024" town="Town13">
  <waypoints>
   <position x="2072.9" y="3671.5" z="170.4" />
   <position x="2083.7" y="3688.2" z="170.7" />
   <position x="2094.3" y="3705.1" z="171.0" />
   <position x="2104.9" y="3722.0" z="171.3" />
   <position x="2115.3" y="3739.0" z="171.5" />
   <position x="2127.2" y="3758.6" z="171.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="2078.8" y="3680.7" z="170.6" yaw="57.2" />
    <direction value="right" />
    <distance value="48" />
    <speed value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="63" fog_density="8" sun_altitude_angle="57" sun_azimuth_angle="0" precipitation_deposits="69" wetness="69" wind_intensity="23" />
  </weathers>
 </route>
 <route id="validation-0-0025" town="Town13">
  <waypoints>
   <position x="-4445.3" y="3161.1" z="184.3" />
   <position x="-4465.3" y="3160.9" z="184.4" />
   <position x="-4485.3" y="3160.6" z="184.4" />
   <position x="-4505.3" y="3160.3" z="184.5" />
   <position x="-4525.3" y="3160.0" z="184.5" />
   <position x="-4545.3" y="3159.7" z="184.6" />
   <position x="-4564.5" y="3160.4" z="184.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-4457.3" y="3161.0" z="184.3" yaw="-179.2" />
    <direction value="right" />
    <distance value="44" />
    <frequency from="37" to="173" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="5" sun_altitude_angle="20" sun_azimuth_angle="45" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="validation-0-0026" town="Town13">
  <waypoints>
   <position x="3621.5" y="2357.2" z="173.1" />
   <position x="3621.7" y="2337.2" z="173.1" />
   <position x="3621.8" y="2317.2" z="173.1" />
   <position x="3621.9" y="2297.2" z="173.1" />
   <position x="3622.1" y="2277.2" z="173.1" />
   <position x="3622.2" y="2258.2" z="173.1" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="3621.6" y="2346.2" z="173.1" yaw="-89.6" />
    <direction value="right" />
    <distance value="47" />
    <crossing_angle value="6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="42" precipitation="0" fog_density="8" sun_altitude_angle="12" sun_azimuth_angle="98" precipitation_deposits="0" wetness="0" wind_intensity="23" />
  </weathers>
 </route>
 <route id="validation-0-0027" town="Town13">
  <waypoints>
   <position x="5093.2" y="3564.6" z="159.6" />
   <position x="5113.2" y="3564.4" z="159.7" />
   <position x="5133.2" y="3564.2" z="159.7" />
   <position x="5153.2" y="3564.0" z="159.7" />
   <position x="5173.2" y="3563.8" z="159.7" />
   <position x="5180.2" y="3563.7" z="159.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="5106.2" y="3564.5" z="159.7" yaw="-0.6" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="60" fog_density="60" sun_altitude_angle="-24" sun_azimuth_angle="317" precipitation_deposits="51" wetness="51" wind_intensity="10" />
  </weathers>
 </route>
 <route id="validation-0-0028" town="Town13">
  <waypoints>
   <position x="6814.7" y="5225.1" z="180.3" />
   <position x="6834.7" y="5225.1" z="180.6" />
   <position x="6854.7" y="5225.2" z="180.9" />
   <position x="6874.7" y="5225.3" z="181.2" />
   <position x="6886.7" y="5225.3" z="181.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="6814.7" y="5225.1" z="180.3" yaw="0.2" />
    <direction value="right" />
    <front_vehicle_distance value="10" />
    <behind_vehicle_distance value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="6" sun_altitude_angle="-70" sun_azimuth_angle="64" precipitation_deposits="43" wetness="43" wind_intensity="42" />
  </weathers>
 </route>
 <route id="validation-0-0029" town="Town13">
  <waypoints>
   <position x="-3858.7" y="4119.5" z="182.3" />
   <position x="-3859.2" y="4139.5" z="182.0" />
   <position x="-3859.7" y="4159.2" z="181.6" />
   <position x="-3860.2" y="4179.0" z="181.3" />
   <position x="-3860.6" y="4194.0" z="181.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="-3858.9" y="4126.5" z="182.2" yaw="91.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="96" fog_density="10" sun_altitude_angle="-74" sun_azimuth_angle="183" precipitation_deposits="88" wetness="88" wind_intensity="12" />
  </weathers>
 </route>
 <route id="validation-0-0030" town="Town13">
  <waypoints>
   <position x="1202.2" y="254.7" z="148.5" />
   <position x="1206.8" y="274.1" z="148.5" />
   <position x="1210.6" y="290.7" z="148.5" />
   <position x="1209.6" y="302.1" z="148.5" />
   <position x="1210.0" y="304.1" z="148.5" />
   <position x="1214.1" y="323.5" z="148.5" />
   <position x="1216.6" y="336.2" z="148.5" />
   <position x="1215.3" y="347.6" z="148.5" />
   <position x="1216.4" y="353.5" z="148.5" />
   <position x="1220.4" y="375.0" z="148.5" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="1202.2" y="254.7" z="148.5" yaw="76.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="1" sun_altitude_angle="57" sun_azimuth_angle="85" precipitation_deposits="0" wetness="0" wind_intensity="82" />
  </weathers>
 </route>
 <route id="validation-0-0031" town="Town02">
  <waypoints>
   <position x="176.5" y="187.6" z="0.0" />
   <position x="156.5" y="187.6" z="0.0" />
   <position x="136.2" y="188.9" z="0.0" />
   <position x="132.1" y="209.2" z="0.0" />
   <position x="132.1" y="229.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="171.5" y="187.6" z="0.0" yaw="180.0" />
    <flow_speed value="10" />
    <source_dist_interval from="21" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="83" fog_density="81" sun_altitude_angle="74" sun_azimuth_angle="358" precipitation_deposits="72" wetness="72" wind_intensity="10" />
  </weathers>
 </route>
 <route id="validation-0-0032" town="Town02">
  <waypoints>
   <position x="193.7" y="272.6" z="0.0" />
   <position x="193.7" y="252.6" z="0.0" />
   <position x="183.1" y="237.0" z="0.0" />
   <position x="163.5" y="236.9" z="0.0" />
   <position x="156.5" y="236.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="193.7" y="268.6" z="0.0" yaw="-90.0" />
    <flow_speed value="11" />
    <source_dist_interval from="16" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="3" sun_altitude_angle="-41" sun_azimuth_angle="331" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="validation-0-0033" town="Town13">
  <waypoints>
   <position x="3911.0" y="1019.9" z="180.6" />
   <position x="3891.0" y="1020.6" z="180.6" />
   <position x="3876.7" y="1014.8" z="180.6" />
   <position x="3876.6" y="995.6" z="180.6" />
   <position x="3876.6" y="984.6" z="180.5" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="3904.0" y="1020.1" z="180.6" yaw="178.0" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="1" sun_altitude_angle="-30" sun_azimuth_angle="76" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="validation-0-0034" town="Town13">
  <waypoints>
   <position x="-5165.7" y="-1261.5" z="166.1" />
   <position x="-5162.8" y="-1281.4" z="166.0" />
   <position x="-5160.1" y="-1301.2" z="166.0" />
   <position x="-5157.4" y="-1321.0" z="166.0" />
   <position x="-5154.8" y="-1340.9" z="166.0" />
   <position x="-5152.2" y="-1360.7" z="166.0" />
   <position x="-5149.8" y="-1380.6" z="166.0" />
   <position x="-5147.2" y="-1402.5" z="166.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="-5164.2" y="-1271.5" z="166.1" yaw="-81.8" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="0" sun_altitude_angle="-66" sun_azimuth_angle="124" precipitation_deposits="73" wetness="73" wind_intensity="33" />
  </weathers>
 </route>
 <route id="validation-0-0035" town="Town11">
  <waypoints>
   <position x="-2031.7" y="-10119.2" z="268.0" />
   <position x="-2051.5" y="-10116.7" z="267.8" />
   <position x="-2068.8" y="-10107.9" z="267.7" />
   <position x="-2062.1" y="-10089.0" z="267.5" />
   <position x="-2058.0" y="-10078.8" z="267.3" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-2037.7" y="-10118.4" z="267.9" yaw="172.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="4" sun_altitude_angle="87" sun_azimuth_angle="93" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="validation-0-0036" town="Town11">
  <waypoints>
   <position x="8607.5" y="-3402.6" z="55.4" />
   <position x="8618.4" y="-3419.4" z="55.7" />
   <position x="8613.9" y="-3435.7" z="55.6" />
   <position x="8594.8" y="-3441.9" z="55.2" />
   <position x="8583.2" y="-3445.3" z="54.9" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="8609.7" y="-3406.0" z="55.5" yaw="-57.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="57" fog_density="9" sun_altitude_angle="58" sun_azimuth_angle="329" precipitation_deposits="61" wetness="61" wind_intensity="96" />
  </weathers>
 </route>
 <route id="validation-0-0037" town="Town13">
  <waypoints>
   <position x="-4117.2" y="4330.4" z="175.9" />
   <position x="-4098.6" y="4332.0" z="176.1" />
   <position x="-4094.9" y="4348.6" z="175.7" />
   <position x="-4095.1" y="4364.6" z="175.3" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-4114.2" y="4330.5" z="175.9" yaw="0.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="79" fog_density="4" sun_altitude_angle="-26" sun_azimuth_angle="93" precipitation_deposits="96" wetness="96" wind_intensity="5" />
  </weathers>
 </route>
 <route id="validation-0-0038" town="Town11">
  <waypoints>
   <position x="3797.2" y="732.8" z="64.5" />
   <position x="3777.7" y="728.4" z="64.8" />
   <position x="3763.9" y="739.5" z="64.8" />
   <position x="3760.3" y="761.2" z="64.5" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="3793.3" y="732.0" z="64.6" yaw="192.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="0" fog_density="2" sun_altitude_angle="-73" sun_azimuth_angle="32" precipitation_deposits="0" wetness="0" wind_intensity="70" snow="97" />
  </weathers>
 </route>
 <route id="validation-0-0039" town="Town11">
  <waypoints>
   <position x="-905.6" y="-5216.3" z="189.4" />
   <position x="-888.5" y="-5219.0" z="189.5" />
   <position x="-884.1" y="-5202.4" z="189.3" />
   <position x="-877.7" y="-5182.0" z="189.3" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-898.0" y="-5218.6" z="189.5" yaw="343.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="0" fog_density="2" sun_altitude_angle="-66" sun_azimuth_angle="306" precipitation_deposits="0" wetness="0" wind_intensity="50" snow="62" />
  </weathers>
 </route>
 <route id="validation-0-0040" town="Town13">
  <waypoints>
   <position x="6493.9" y="5359.2" z="174.1" />
   <position x="6494.2" y="5339.2" z="174.2" />
   <position x="6494.5" y="5319.2" z="174.3" />
   <position x="6494.8" y="5299.2" z="174.4" />
   <position x="6495.1" y="5279.2" z="174.5" />
   <position x="6495.2" y="5272.2" z="174.6" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="6494.0" y="5348.2" z="174.1" yaw="270.9" />
    <direction value="right" />
    <distance value="36" />
    <frequency from="38" to="96" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="0" sun_altitude_angle="18" sun_azimuth_angle="18" precipitation_deposits="0" wetness="0" wind_intensity="33" />
  </weathers>
 </route>
 <route id="validation-0-0041" town="Town02">
  <waypoints>
   <position x="151.1" y="191.6" z="0.0" />
   <position x="171.1" y="191.6" z="0.0" />
   <position x="191.5" y="189.7" z="0.0" />
   <position x="193.7" y="169.1" z="0.0" />
   <position x="193.7" y="151.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="154.1" y="191.6" z="0.0" yaw="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="10" sun_azimuth_angle="157" precipitation_deposits="94" wetness="94" wind_intensity="64" />
  </weathers>
 </route>
 <route id="validation-0-0042" town="Town02">
  <waypoints>
   <position x="189.7" y="200.1" z="0.0" />
   <position x="189.7" y="220.1" z="0.0" />
   <position x="187.4" y="236.3" z="0.0" />
   <position x="168.5" y="236.9" z="0.0" />
   <position x="153.5" y="236.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="189.7" y="205.1" z="0.0" yaw="90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="4" sun_altitude_angle="-36" sun_azimuth_angle="286" precipitation_deposits="0" wetness="0" wind_intensity="98" />
  </weathers>
 </route>
 <route id="validation-0-0043" town="Town13">
  <waypoints>
   <position x="-4315.2" y="5990.4" z="180.8" />
   <position x="-4335.2" y="5990.0" z="181.1" />
   <position x="-4355.2" y="5989.7" z="181.3" />
   <position x="-4375.2" y="5989.3" z="181.5" />
   <position x="-4395.2" y="5989.0" z="181.7" />
   <position x="-4415.2" y="5988.7" z="181.9" />
   <position x="-4421.2" y="5988.5" z="182.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="-4326.2" y="5990.2" z="181.0" yaw="-179.0" />
    <direction value="left" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="2" sun_altitude_angle="63" sun_azimuth_angle="217" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
 <route id="validation-0-0044" town="Town13">
  <waypoints>
   <position x="362.5" y="-923.1" z="155.3" />
   <position x="379.2" y="-912.2" z="155.0" />
   <position x="395.7" y="-901.1" z="154.7" />
   <position x="412.1" y="-889.9" z="154.4" />
   <position x="428.5" y="-878.5" z="154.1" />
   <position x="444.7" y="-866.9" z="153.8" />
   <position x="451.1" y="-862.2" z="153.7" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="370.9" y="-917.7" z="155.2" yaw="33.2" />
    <direction value="left" />
    <distance value="41" />
    <speed value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="89" fog_density="6" sun_altitude_angle="6" sun_azimuth_angle="185" precipitation_deposits="89" wetness="89" wind_intensity="30" />
  </weathers>
 </route>
 <route id="validation-0-0045" town="Town13">
  <waypoints>
   <position x="219.6" y="1124.4" z="148.5" />
   <position x="199.8" y="1121.6" z="148.5" />
   <position x="180.1" y="1118.4" z="148.6" />
   <position x="160.4" y="1115.0" z="148.7" />
   <position x="140.8" y="1111.3" z="148.7" />
   <position x="121.2" y="1107.3" z="148.8" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="209.7" y="1123.0" z="148.5" yaw="188.3" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="68" to="139" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="5" sun_altitude_angle="-50" sun_azimuth_angle="180" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="validation-0-0046" town="Town11">
  <waypoints>
   <position x="5501.3" y="-10507.7" z="144.9" />
   <position x="5504.2" y="-10527.5" z="145.0" />
   <position x="5494.3" y="-10541.9" z="144.9" />
   <position x="5474.8" y="-10546.4" z="144.6" />
   <position x="5469.0" y="-10547.7" z="144.5" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="5501.9" y="-10511.7" z="144.9" yaw="278.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="84" fog_density="3" sun_altitude_angle="81" sun_azimuth_angle="227" precipitation_deposits="62" wetness="62" wind_intensity="33" />
  </weathers>
 </route>
 <route id="validation-0-0047" town="Town13">
  <waypoints>
   <position x="1001.1" y="-279.8" z="148.5" />
   <position x="990.9" y="-297.1" z="148.5" />
   <position x="980.4" y="-314.2" z="148.6" />
   <position x="969.9" y="-331.3" z="148.6" />
   <position x="959.1" y="-348.3" z="148.6" />
   <position x="947.6" y="-366.0" z="148.7" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="996.5" y="-287.6" z="148.5" yaw="239.4" />
    <direction value="right" />
    <distance value="47" />
    <speed value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="7" sun_altitude_angle="43" sun_azimuth_angle="172" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="validation-0-0048" town="Town02">
  <waypoints>
   <position x="-7.4" y="207.2" z="0.0" />
   <position x="-7.4" y="227.2" z="0.0" />
   <position x="-7.4" y="247.2" z="0.0" />
   <position x="-7.4" y="267.2" z="0.0" />
   <position x="-7.4" y="287.2" z="0.0" />
   <position x="-0.2" y="305.9" z="0.0" />
   <position x="5.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-7.4" y="217.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="63" to="196" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="30" fog_density="89" sun_altitude_angle="-89" sun_azimuth_angle="8" precipitation_deposits="57" wetness="57" wind_intensity="15" />
  </weathers>
 </route>
 <route id="validation-0-0049" town="Town11">
  <waypoints>
   <position x="-1307.9" y="-9036.4" z="228.6" />
   <position x="-1310.0" y="-9016.5" z="228.4" />
   <position x="-1312.0" y="-8996.6" z="228.2" />
   <position x="-1314.1" y="-8976.7" z="228.2" />
   <position x="-1316.1" y="-8956.8" z="228.2" />
   <position x="-1318.2" y="-8936.9" z="228.1" />
   <position x="-1319.8" y="-8925.1" z="228.2" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-1308.9" y="-9026.4" z="228.5" yaw="95.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="1" sun_altitude_angle="39" sun_azimuth_angle="7" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="validation-0-0050" town="Town13">
  <waypoints>
   <position x="5742.1" y="5068.0" z="161.7" />
   <position x="5762.1" y="5068.3" z="162.1" />
   <position x="5778.7" y="5058.3" z="162.4" />
   <position x="5779.1" y="5038.5" z="162.4" />
   <position x="5779.2" y="5030.5" z="162.4" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="5747.1" y="5068.1" z="161.8" yaw="0.7" />
    <start_actor_flow x="5807.5" y="5063.8" z="163.0" />
    <end_actor_flow x="5752.7" y="5063.1" z="161.9" />
    <flow_speed value="11" />
    <source_dist_interval from="8" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="5" sun_altitude_angle="34" sun_azimuth_angle="179" precipitation_deposits="0" wetness="0" wind_intensity="86" snow="51" />
  </weathers>
 </route>
 <route id="validation-0-0051" town="Town11">
  <waypoints>
   <position x="4466.5" y="-4059.7" z="88.0" />
   <position x="4470.0" y="-4040.1" z="87.6" />
   <position x="4473.4" y="-4020.4" z="87.3" />
   <position x="4476.8" y="-4000.6" z="87.1" />
   <position x="4480.2" y="-3980.9" z="87.0" />
   <position x="4481.9" y="-3971.1" z="87.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="4468.3" y="-4049.9" z="87.8" yaw="80.0" />
    <direction value="left" />
    <distance value="42" />
    <crossing_angle value="11" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="69" sun_altitude_angle="40" sun_azimuth_angle="144" precipitation_deposits="0" wetness="0" wind_intensity="10" />
  </weathers>
 </route>
 <route id="validation-0-0052" town="Town11">
  <waypoints>
   <position x="-4150.6" y="-14760.0" z="341.9" />
   <position x="-4131.5" y="-14754.0" z="341.8" />
   <position x="-4113.0" y="-14757.9" z="341.6" />
   <position x="-4099.3" y="-14778.7" z="342.8" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-4144.9" y="-14758.2" z="341.9" yaw="17.4" />
    <start_actor_flow x="-4093.1" y="-14745.7" z="341.1" />
    <end_actor_flow x="-4103.2" y="-14772.9" z="342.3" />
    <flow_speed value="11" />
    <source_dist_interval from="27" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="3" sun_altitude_angle="-11" sun_azimuth_angle="109" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="validation-0-0053" town="Town13">
  <waypoints>
   <position x="-1495.4" y="465.7" z="156.0" />
   <position x="-1477.1" y="473.8" z="155.7" />
   <position x="-1458.6" y="481.6" z="155.4" />
   <position x="-1440.0" y="488.9" z="155.1" />
   <position x="-1421.2" y="495.9" z="154.8" />
   <position x="-1406.0" y="501.2" z="154.6" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="-1477.1" y="473.8" z="155.7" yaw="23.4" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="7" sun_altitude_angle="67" sun_azimuth_angle="70" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="validation-0-0054" town="Town13">
  <waypoints>
   <position x="-1455.6" y="-2363.4" z="160.5" />
   <position x="-1462.5" y="-2382.2" z="160.7" />
   <position x="-1469.3" y="-2401.0" z="160.8" />
   <position x="-1476.1" y="-2419.8" z="160.9" />
   <position x="-1483.0" y="-2438.6" z="161.0" />
   <position x="-1489.8" y="-2457.4" z="161.1" />
   <position x="-1495.2" y="-2472.5" z="161.1" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="-1459.4" y="-2373.8" z="160.6" yaw="-110.0" />
    <direction value="right" />
    <distance value="43" />
    <bicycle_speed value="12" />
    <bicycle_drive_distance value="99" />
    <speed value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="6" sun_altitude_angle="-73" sun_azimuth_angle="96" precipitation_deposits="0" wetness="0" wind_intensity="74" snow="68" />
  </weathers>
 </route>
 <route id="validation-0-0055" town="Town13">
  <waypoints>
   <position x="3957.7" y="1479.3" z="177.6" />
   <position x="3943.0" y="1492.9" z="177.6" />
   <position x="3928.3" y="1506.4" z="177.6" />
   <position x="3913.6" y="1520.0" z="177.5" />
   <position x="3898.9" y="1533.5" z="177.4" />
   <position x="3884.2" y="1547.1" z="177.3" />
   <position x="3866.5" y="1563.4" z="177.2" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="3950.4" y="1486.1" z="177.6" yaw="137.3" />
    <direction value="right" />
    <distance value="39" />
    <bicycle_speed value="11" />
    <bicycle_drive_distance value="49" />
    <frequency value="77" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="4" sun_altitude_angle="13" sun_azimuth_angle="228" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="validation-0-0056" town="Town13">
  <waypoints>
   <position x="-50.3" y="5971.1" z="160.2" />
   <position x="-70.2" y="5970.9" z="159.9" />
   <position x="-90.1" y="5970.4" z="159.6" />
   <position x="-110.1" y="5969.8" z="159.3" />
   <position x="-129.3" y="5969.0" z="158.9" />
   <position x="-150.3" y="5967.9" z="158.6" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-57.3" y="5971.1" z="160.1" yaw="180.6" />
    <other_actor_location x="-100.5" y="5949.4" z="159.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="10" sun_altitude_angle="54" sun_azimuth_angle="31" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="validation-0-0059" town="Town13">
  <waypoints>
   <position x="1233.8" y="1355.9" z="149.4" />
   <position x="1241.7" y="1374.4" z="148.7" />
   <position x="1249.9" y="1391.9" z="148.7" />
   <position x="1255.4" y="1410.6" z="148.7" />
   <position x="1256.5" y="1430.1" z="148.7" />
   <position x="1256.3" y="1440.2" z="148.7" />
   <position x="1259.6" y="1450.2" z="148.7" />
   <position x="1259.5" y="1458.2" z="148.7" />
   <position x="1259.2" y="1474.2" z="148.7" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="1234.9" y="1358.7" z="149.2" yaw="68.0" />
    <start_actor_flow x="1260.7" y="1367.4" z="148.8" />
    <end_actor_flow x="1259.6" y="1450.2" z="148.7" />
    <flow_speed value="15" />
    <source_dist_interval from="53" to="89" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="48" fog_density="6" sun_altitude_angle="55" sun_azimuth_angle="266" precipitation_deposits="64" wetness="64" wind_intensity="62" />
  </weathers>
 </route>
 <route id="validation-0-0060" town="Town13">
  <waypoints>
   <position x="3466.2" y="6061.6" z="159.0" />
   <position x="3486.1" y="6062.0" z="159.0" />
   <position x="3506.1" y="6062.4" z="158.9" />
   <position x="3526.1" y="6062.9" z="158.9" />
   <position x="3546.1" y="6063.3" z="158.8" />
   <position x="3566.1" y="6063.8" z="158.7" />
   <position x="3582.1" y="6064.1" z="158.6" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="3479.1" y="6061.8" z="159.0" yaw="1.3" />
    <direction value="right" />
    <distance value="52" />
    <offset value="0.43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="1" sun_altitude_angle="34" sun_azimuth_angle="177" precipitation_deposits="0" wetness="0" wind_intensity="10" />
  </weathers>
 </route>
 <route id="validation-0-0061" town="Town13">
  <waypoints>
   <position x="-1767.4" y="-2392.5" z="155.5" />
   <position x="-1755.7" y="-2376.3" z="155.5" />
   <position x="-1743.3" y="-2360.4" z="155.5" />
   <position x="-1730.7" y="-2345.3" z="155.6" />
   <position x="-1717.3" y="-2330.3" z="155.6" />
   <position x="-1703.4" y="-2315.9" z="155.7" />
   <position x="-1689.0" y="-2301.9" z="155.7" />
   <position x="-1674.2" y="-2288.4" z="155.8" />
   <position x="-1658.9" y="-2275.4" z="155.9" />
   <position x="-1643.8" y="-2263.1" z="156.0" />
   <position x="-1631.4" y="-2252.9" z="156.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-1766.3" y="-2390.9" z="155.5" yaw="54.8" />
    <start_actor_flow x="-1767.1" y="-2363.7" z="155.3" />
    <end_actor_flow x="-1637.6" y="-2258.0" z="156.0" />
    <flow_speed value="9" />
    <source_dist_interval from="13" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="0" fog_density="1" sun_altitude_angle="83" sun_azimuth_angle="155" precipitation_deposits="0" wetness="0" wind_intensity="80" snow="65" />
  </weathers>
 </route>
 <route id="validation-0-0062" town="Town13">
  <waypoints>
   <position x="-68.0" y="-1193.4" z="160.5" />
   <position x="-51.1" y="-1182.7" z="160.7" />
   <position x="-34.2" y="-1171.9" z="160.9" />
   <position x="-17.4" y="-1161.2" z="161.0" />
   <position x="-0.6" y="-1150.4" z="161.0" />
   <position x="15.1" y="-1140.5" z="161.0" />
   <position x="21.6" y="-1132.2" z="161.0" />
   <position x="41.9" y="-1119.3" z="161.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-65.4" y="-1191.8" z="160.5" yaw="32.5" />
    <start_actor_flow x="-53.2" y="-1161.4" z="161.1" />
    <end_actor_flow x="21.6" y="-1132.2" z="161.0" />
    <flow_speed value="11" />
    <source_dist_interval from="13" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="78" fog_density="4" sun_altitude_angle="55" sun_azimuth_angle="342" precipitation_deposits="55" wetness="55" wind_intensity="55" />
  </weathers>
 </route>
 <route id="validation-0-0063" town="Town11">
  <waypoints>
   <position x="-263.9" y="-4018.0" z="174.3" />
   <position x="-253.4" y="-4035.0" z="174.1" />
   <position x="-244.4" y="-4053.7" z="174.0" />
   <position x="-259.0" y="-4067.6" z="175.4" />
   <position x="-273.8" y="-4078.0" z="176.5" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-260.7" y="-4023.1" z="174.3" yaw="301.7" />
    <flow_speed value="12" />
    <source_dist_interval from="22" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="48" fog_density="3" sun_altitude_angle="0" sun_azimuth_angle="130" precipitation_deposits="91" wetness="91" wind_intensity="84" />
  </weathers>
 </route>
 <route id="validation-0-0064" town="Town13">
  <waypoints>
   <position x="-3553.0" y="4292.6" z="179.9" />
   <position x="-3553.3" y="4312.6" z="179.6" />
   <position x="-3550.3" y="4332.0" z="179.4" />
   <position x="-3530.9" y="4335.7" z="179.4" />
   <position x="-3514.9" y="4335.8" z="179.5" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-3553.0" y="4295.6" z="179.9" yaw="90.8" />
    <flow_speed value="10" />
    <source_dist_interval from="22" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="6" sun_altitude_angle="75" sun_azimuth_angle="291" precipitation_deposits="54" wetness="54" wind_intensity="93" />
  </weathers>
 </route>
 <route id="validation-0-0065" town="Town11">
  <waypoints>
   <position x="-227.2" y="-4083.8" z="174.0" />
   <position x="-237.8" y="-4066.8" z="173.7" />
   <position x="-250.2" y="-4060.9" z="174.6" />
   <position x="-266.4" y="-4072.9" z="176.1" />
   <position x="-275.5" y="-4079.1" z="176.5" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-230.9" y="-4077.9" z="173.8" yaw="121.7" />
    <flow_speed value="9" />
    <source_dist_interval from="24" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="67" fog_density="51" sun_altitude_angle="72" sun_azimuth_angle="156" precipitation_deposits="59" wetness="59" wind_intensity="70" />
  </weathers>
 </route>
 <route id="validation-0-0066" town="Town11">
  <waypoints>
   <position x="8659.6" y="-3417.3" z="56.2" />
   <position x="8641.2" y="-3425.1" z="56.1" />
   <position x="8621.4" y="-3429.0" z="55.9" />
   <position x="8609.6" y="-3412.3" z="55.5" />
   <position x="8599.2" y="-3396.4" z="55.3" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="8655.0" y="-3419.2" z="56.2" yaw="-157.0" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="93" fog_density="9" sun_altitude_angle="55" sun_azimuth_angle="26" precipitation_deposits="81" wetness="81" wind_intensity="73" />
  </weathers>
 </route>
 <route id="validation-0-0067" town="Town13">
  <waypoints>
   <position x="3187.1" y="5267.1" z="175.4" />
   <position x="3167.1" y="5266.6" z="175.1" />
   <position x="3150.6" y="5263.2" z="174.9" />
   <position x="3150.1" y="5244.8" z="175.4" />
   <position x="3150.4" y="5228.8" z="175.8" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="3184.1" y="5267.0" z="175.3" yaw="181.3" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="2" sun_altitude_angle="84" sun_azimuth_angle="128" precipitation_deposits="88" wetness="88" wind_intensity="44" />
  </weathers>
 </route>
 <route id="validation-0-0068" town="Town13">
  <waypoints>
   <position x="1157.5" y="110.0" z="148.4" />
   <position x="1163.5" y="129.0" z="148.4" />
   <position x="1169.4" y="148.0" z="148.4" />
   <position x="1175.1" y="167.1" z="148.4" />
   <position x="1180.6" y="186.2" z="148.4" />
   <position x="1185.9" y="205.4" z="148.4" />
   <position x="1187.8" y="212.1" z="148.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="1160.5" y="119.5" z="148.4" yaw="72.2" />
    <direction value="right" />
    <distance value="44" />
    <speed value="50" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="97" fog_density="4" sun_altitude_angle="-60" sun_azimuth_angle="280" precipitation_deposits="67" wetness="67" wind_intensity="58" />
  </weathers>
 </route>
 <route id="validation-0-0069" town="Town11">
  <waypoints>
   <position x="-6753.2" y="-8243.5" z="327.6" />
   <position x="-6733.3" y="-8243.7" z="326.7" />
   <position x="-6713.4" y="-8243.1" z="326.1" />
   <position x="-6693.5" y="-8241.8" z="325.6" />
   <position x="-6673.7" y="-8239.6" z="325.6" />
   <position x="-6654.0" y="-8236.6" z="326.1" />
   <position x="-6635.4" y="-8233.1" z="326.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-6740.3" y="-8243.7" z="327.0" yaw="-0.3" />
    <direction value="right" />
    <distance value="44" />
    <frequency from="69" to="167" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="0" sun_altitude_angle="43" sun_azimuth_angle="186" precipitation_deposits="0" wetness="0" wind_intensity="50" snow="96" />
  </weathers>
 </route>
 <route id="validation-0-0070" town="Town13">
  <waypoints>
   <position x="3206.4" y="2520.1" z="182.3" />
   <position x="3206.4" y="2500.1" z="182.1" />
   <position x="3206.5" y="2480.1" z="181.9" />
   <position x="3206.6" y="2460.1" z="181.7" />
   <position x="3206.6" y="2440.1" z="181.5" />
   <position x="3206.7" y="2420.1" z="181.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="3206.4" y="2507.1" z="182.2" yaw="-89.8" />
    <direction value="right" />
    <distance value="36" />
    <crossing_angle value="10" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="1" sun_altitude_angle="68" sun_azimuth_angle="59" precipitation_deposits="62" wetness="62" wind_intensity="46" />
  </weathers>
 </route>
 <route id="validation-0-0071" town="Town13">
  <waypoints>
   <position x="3729.0" y="2251.3" z="169.6" />
   <position x="3728.9" y="2271.3" z="169.5" />
   <position x="3728.8" y="2291.3" z="169.4" />
   <position x="3728.8" y="2311.3" z="169.2" />
   <position x="3728.7" y="2331.3" z="169.1" />
   <position x="3728.6" y="2350.3" z="169.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="3728.9" y="2264.3" z="169.6" yaw="90.2" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="50" sun_altitude_angle="-86" sun_azimuth_angle="103" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="validation-0-0072" town="Town13">
  <waypoints>
   <position x="6380.2" y="5223.5" z="172.8" />
   <position x="6400.2" y="5223.5" z="173.2" />
   <position x="6420.2" y="5223.6" z="173.5" />
   <position x="6440.2" y="5223.7" z="173.9" />
   <position x="6460.2" y="5223.8" z="174.3" />
   <position x="6466.2" y="5223.8" z="174.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="6380.2" y="5223.5" z="172.8" yaw="0.2" />
    <direction value="right" />
    <front_vehicle_distance value="9" />
    <behind_vehicle_distance value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="6" sun_altitude_angle="40" sun_azimuth_angle="238" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
 <route id="validation-0-0073" town="Town11">
  <waypoints>
   <position x="4743.4" y="862.0" z="57.1" />
   <position x="4723.5" y="860.6" z="56.7" />
   <position x="4704.0" y="859.3" z="56.3" />
   <position x="4684.5" y="858.0" z="55.9" />
   <position x="4673.6" y="857.2" z="55.7" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="4736.5" y="861.5" z="56.9" yaw="184.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="5" sun_altitude_angle="1" sun_azimuth_angle="13" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="validation-0-0074" town="Town13">
  <waypoints>
   <position x="4276.2" y="2399.9" z="150.5" />
   <position x="4295.0" y="2393.2" z="150.2" />
   <position x="4301.6" y="2390.9" z="150.1" />
   <position x="4313.0" y="2390.2" z="149.9" />
   <position x="4324.4" y="2386.2" z="149.8" />
   <position x="4343.2" y="2379.5" z="149.5" />
   <position x="4348.8" y="2377.5" z="149.4" />
   <position x="4358.1" y="2370.7" z="149.3" />
   <position x="4370.4" y="2366.4" z="149.1" />
   <position x="4387.3" y="2360.4" z="148.9" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="4276.2" y="2399.9" z="150.5" yaw="-19.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="3" sun_altitude_angle="89" sun_azimuth_angle="177" precipitation_deposits="0" wetness="0" wind_intensity="98" snow="90" />
  </weathers>
 </route>
 <route id="validation-0-0075" town="Town13">
  <waypoints>
   <position x="5798.7" y="3598.6" z="157.9" />
   <position x="5799.9" y="3578.7" z="157.8" />
   <position x="5799.1" y="3559.0" z="157.8" />
   <position x="5779.4" y="3554.7" z="157.7" />
   <position x="5766.4" y="3554.8" z="157.7" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="5799.0" y="3591.6" z="157.8" yaw="273.3" />
    <flow_speed value="11" />
    <source_dist_interval from="22" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="68" fog_density="7" sun_altitude_angle="12" sun_azimuth_angle="197" precipitation_deposits="64" wetness="64" wind_intensity="36" />
  </weathers>
 </route>
 <route id="validation-0-0076" town="Town02">
  <waypoints>
   <position x="193.7" y="279.6" z="0.0" />
   <position x="193.7" y="259.6" z="0.0" />
   <position x="191.0" y="239.5" z="0.0" />
   <position x="170.5" y="236.9" z="0.0" />
   <position x="153.5" y="236.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="193.7" y="272.6" z="0.0" yaw="-90.0" />
    <flow_speed value="10" />
    <source_dist_interval from="24" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="6" sun_altitude_angle="47" sun_azimuth_angle="179" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="validation-0-0077" town="Town13">
  <waypoints>
   <position x="2375.2" y="882.8" z="160.9" />
   <position x="2355.5" y="886.4" z="160.5" />
   <position x="2337.9" y="887.8" z="160.2" />
   <position x="2334.5" y="871.5" z="160.1" />
   <position x="2334.6" y="857.5" z="160.2" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="2370.3" y="883.6" z="160.8" yaw="170.2" />
    <flow_speed value="9" />
    <source_dist_interval from="18" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="3" sun_altitude_angle="7" sun_azimuth_angle="145" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="validation-0-0078" town="Town13">
  <waypoints>
   <position x="2383.5" y="5757.7" z="167.8" />
   <position x="2382.9" y="5777.7" z="167.7" />
   <position x="2382.3" y="5797.6" z="167.6" />
   <position x="2381.6" y="5817.6" z="167.5" />
   <position x="2381.0" y="5837.6" z="167.4" />
   <position x="2380.4" y="5857.6" z="167.3" />
   <position x="2379.7" y="5877.6" z="167.3" />
   <position x="2379.4" y="5888.6" z="167.2" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="2383.2" y="5767.7" z="167.8" yaw="91.8" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="5" sun_altitude_angle="51" sun_azimuth_angle="205" precipitation_deposits="0" wetness="0" wind_intensity="32" snow="80" />
  </weathers>
 </route>
 <route id="validation-0-0079" town="Town11">
  <waypoints>
   <position x="-2012.3" y="-10973.9" z="291.1" />
   <position x="-2007.5" y="-10954.5" z="290.6" />
   <position x="-2002.7" y="-10935.1" z="289.9" />
   <position x="-2001.9" y="-10917.9" z="288.9" />
   <position x="-2019.5" y="-10912.7" z="287.6" />
   <position x="-2034.1" y="-10909.1" z="286.4" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-2011.3" y="-10970.0" z="291.0" yaw="76.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="2" sun_altitude_angle="60" sun_azimuth_angle="176" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="validation-0-0080" town="Town13">
  <waypoints>
   <position x="-2155.6" y="-447.4" z="164.2" />
   <position x="-2155.7" y="-427.4" z="164.5" />
   <position x="-2164.1" y="-413.8" z="164.9" />
   <position x="-2183.0" y="-413.2" z="165.2" />
   <position x="-2196.0" y="-413.3" z="165.5" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-2155.6" y="-440.4" z="164.3" yaw="90.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="75" fog_density="65" sun_altitude_angle="61" sun_azimuth_angle="43" precipitation_deposits="93" wetness="93" wind_intensity="59" />
  </weathers>
 </route>
 <route id="validation-0-0081" town="Town13">
  <waypoints>
   <position x="-1604.6" y="924.5" z="155.6" />
   <position x="-1601.7" y="944.6" z="155.5" />
   <position x="-1582.4" y="948.3" z="155.1" />
   <position x="-1562.4" y="948.6" z="154.8" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-1604.7" y="928.5" z="155.6" yaw="90.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="69" fog_density="10" sun_altitude_angle="-19" sun_azimuth_angle="64" precipitation_deposits="69" wetness="69" wind_intensity="20" />
  </weathers>
 </route>
 <route id="validation-0-0082" town="Town02">
  <waypoints>
   <position x="172.1" y="191.6" z="0.0" />
   <position x="192.5" y="188.6" z="0.0" />
   <position x="193.7" y="168.1" z="0.0" />
   <position x="193.7" y="154.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="179.1" y="191.6" z="0.0" yaw="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="10" sun_altitude_angle="32" sun_azimuth_angle="276" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="validation-0-0083" town="Town02">
  <waypoints>
   <position x="136.1" y="213.2" z="0.0" />
   <position x="136.5" y="194.9" z="0.0" />
   <position x="152.1" y="191.6" z="0.0" />
   <position x="175.1" y="191.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="136.1" y="206.2" z="0.0" yaw="-89.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="5" sun_altitude_angle="5" sun_azimuth_angle="348" precipitation_deposits="0" wetness="0" wind_intensity="75" />
  </weathers>
 </route>
 <route id="validation-0-0084" town="Town13">
  <waypoints>
   <position x="4159.7" y="2073.2" z="159.4" />
   <position x="4159.7" y="2093.2" z="158.9" />
   <position x="4159.8" y="2113.2" z="158.5" />
   <position x="4159.9" y="2133.2" z="158.0" />
   <position x="4159.9" y="2153.2" z="157.5" />
   <position x="4160.0" y="2169.2" z="157.2" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="4159.7" y="2086.2" z="159.1" yaw="89.8" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="34" to="98" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="4" sun_altitude_angle="-40" sun_azimuth_angle="298" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="validation-0-0085" town="Town11">
  <waypoints>
   <position x="-1961.2" y="-10925.9" z="290.8" />
   <position x="-1980.9" y="-10922.0" z="290.0" />
   <position x="-1996.2" y="-10924.1" z="289.4" />
   <position x="-2001.0" y="-10942.8" z="290.1" />
   <position x="-2004.3" y="-10956.4" z="290.6" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="-1966.2" y="-10925.0" z="290.7" yaw="-190.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="49" fog_density="5" sun_altitude_angle="8" sun_azimuth_angle="252" precipitation_deposits="76" wetness="76" wind_intensity="86" />
  </weathers>
 </route>
 <route id="validation-0-0086" town="Town11">
  <waypoints>
   <position x="9156.1" y="-3515.0" z="55.2" />
   <position x="9143.6" y="-3499.4" z="55.2" />
   <position x="9135.3" y="-3481.2" z="55.1" />
   <position x="9148.3" y="-3465.5" z="55.1" />
   <position x="9157.4" y="-3454.9" z="55.2" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="9152.9" y="-3511.1" z="55.2" yaw="128.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="92" fog_density="95" sun_altitude_angle="8" sun_azimuth_angle="243" precipitation_deposits="44" wetness="44" wind_intensity="88" />
  </weathers>
 </route>
 <route id="validation-0-0087" town="Town13">
  <waypoints>
   <position x="2409.1" y="5065.1" z="173.9" />
   <position x="2408.5" y="5085.1" z="173.6" />
   <position x="2407.9" y="5105.1" z="173.3" />
   <position x="2407.2" y="5125.1" z="173.0" />
   <position x="2406.6" y="5145.1" z="172.8" />
   <position x="2405.9" y="5165.1" z="172.5" />
   <position x="2405.5" y="5180.1" z="172.3" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="2408.8" y="5077.1" z="173.7" yaw="91.8" />
    <direction value="right" />
    <distance value="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="56" fog_density="66" sun_altitude_angle="71" sun_azimuth_angle="352" precipitation_deposits="73" wetness="73" wind_intensity="52" />
  </weathers>
 </route>
 <route id="validation-0-0088" town="Town13">
  <waypoints>
   <position x="4207.7" y="6014.7" z="151.5" />
   <position x="4188.2" y="6019.2" z="151.8" />
   <position x="4168.7" y="6023.5" z="152.2" />
   <position x="4149.2" y="6027.5" z="152.5" />
   <position x="4129.6" y="6031.4" z="152.8" />
   <position x="4108.9" y="6035.2" z="153.1" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="4196.0" y="6017.4" z="151.7" yaw="167.1" />
    <direction value="left" />
    <distance value="46" />
    <speed value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="61" fog_density="6" sun_altitude_angle="81" sun_azimuth_angle="233" precipitation_deposits="72" wetness="72" wind_intensity="33" />
  </weathers>
 </route>
 <route id="validation-0-0089" town="Town11">
  <waypoints>
   <position x="6089.1" y="-1069.4" z="54.5" />
   <position x="6076.4" y="-1054.0" z="56.4" />
   <position x="6063.0" y="-1039.2" z="58.6" />
   <position x="6049.1" y="-1025.0" z="60.5" />
   <position x="6034.7" y="-1011.3" z="62.2" />
   <position x="6019.7" y="-998.2" z="63.5" />
   <position x="6003.3" y="-985.0" z="64.4" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="6081.5" y="-1060.1" z="55.6" yaw="129.9" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="35" to="120" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="10" sun_altitude_angle="45" sun_azimuth_angle="33" precipitation_deposits="79" wetness="79" wind_intensity="65" />
  </weathers>
 </route>
 <route id="validation-0-0090" town="Town02">
  <waypoints>
   <position x="157.0" y="240.9" z="0.0" />
   <position x="177.0" y="241.0" z="0.0" />
   <position x="189.7" y="247.0" z="0.0" />
   <position x="189.7" y="266.3" z="0.0" />
   <position x="189.7" y="274.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="160.0" y="240.9" z="0.0" yaw="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="5" sun_altitude_angle="85" sun_azimuth_angle="98" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="validation-0-0091" town="Town13">
  <waypoints>
   <position x="-5819.4" y="3379.0" z="169.5" />
   <position x="-5821.7" y="3359.1" z="169.5" />
   <position x="-5824.0" y="3339.2" z="169.5" />
   <position x="-5826.2" y="3319.4" z="169.6" />
   <position x="-5828.5" y="3299.5" z="169.6" />
   <position x="-5830.8" y="3279.6" z="169.7" />
   <position x="-5831.4" y="3273.7" z="169.7" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="-5820.9" y="3366.1" z="169.5" yaw="-96.5" />
    <direction value="right" />
    <distance value="42" />
    <speed value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="75" fog_density="67" sun_altitude_angle="40" sun_azimuth_angle="24" precipitation_deposits="98" wetness="98" wind_intensity="43" />
  </weathers>
 </route>
 <route id="validation-0-0092" town="Town02">
  <waypoints>
   <position x="5.7" y="302.6" z="0.0" />
   <position x="-3.4" y="293.7" z="0.0" />
   <position x="-3.4" y="273.7" z="0.0" />
   <position x="-3.4" y="253.7" z="0.0" />
   <position x="-3.4" y="233.7" z="0.0" />
   <position x="-3.4" y="213.7" z="0.0" />
   <position x="-3.5" y="205.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-3.4" y="294.9" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="64" to="191" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="10" sun_altitude_angle="67" sun_azimuth_angle="233" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="validation-0-0093" town="Town02">
  <waypoints>
   <position x="19.7" y="302.5" z="0.0" />
   <position x="1.3" y="302.2" z="0.0" />
   <position x="-3.4" y="287.7" z="0.0" />
   <position x="-3.4" y="267.7" z="0.0" />
   <position x="-3.4" y="247.7" z="0.0" />
   <position x="-3.4" y="222.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="9.7" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="34" fog_density="3" sun_altitude_angle="39" sun_azimuth_angle="298" precipitation_deposits="43" wetness="43" wind_intensity="28" />
  </weathers>
 </route>
 <route id="validation-0-0094" town="Town13">
  <waypoints>
   <position x="-1342.2" y="516.8" z="153.7" />
   <position x="-1361.4" y="511.5" z="154.0" />
   <position x="-1381.1" y="508.8" z="154.2" />
   <position x="-1393.5" y="525.1" z="154.4" />
   <position x="-1402.1" y="543.1" z="154.4" />
   <position x="-1405.6" y="550.4" z="154.4" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="-1347.0" y="515.5" z="153.8" yaw="195.1" />
    <start_actor_flow x="-1417.2" y="499.8" z="154.8" />
    <end_actor_flow x="-1355.6" y="519.2" z="153.9" />
    <flow_speed value="10" />
    <source_dist_interval from="15" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="83" fog_density="10" sun_altitude_angle="73" sun_azimuth_angle="54" precipitation_deposits="79" wetness="79" wind_intensity="93" />
  </weathers>
 </route>
 <route id="validation-0-0095" town="Town11">
  <waypoints>
   <position x="-1801.6" y="-8599.5" z="190.4" />
   <position x="-1816.6" y="-8612.7" z="190.4" />
   <position x="-1831.7" y="-8625.9" z="190.4" />
   <position x="-1846.8" y="-8639.0" z="190.6" />
   <position x="-1862.3" y="-8651.7" z="190.8" />
   <position x="-1873.2" y="-8660.5" z="191.2" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-1810.6" y="-8607.4" z="190.4" yaw="-138.8" />
    <direction value="right" />
    <distance value="43" />
    <crossing_angle value="2" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="1" sun_altitude_angle="-12" sun_azimuth_angle="157" precipitation_deposits="72" wetness="72" wind_intensity="16" />
  </weathers>
 </route>
 <route id="validation-0-0096" town="Town02">
  <waypoints>
   <position x="91.7" y="191.6" z="0.0" />
   <position x="111.7" y="191.6" z="0.0" />
   <position x="131.2" y="191.6" z="0.0" />
   <position x="151.1" y="191.6" z="0.0" />
   <position x="172.1" y="191.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="94.7" y="191.6" z="0.0" yaw="0.0" />
    <start_actor_flow x="136.1" y="218.2" z="0.0" />
    <end_actor_flow x="164.1" y="191.6" z="0.0" />
    <flow_speed value="12" />
    <source_dist_interval from="23" to="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="8" sun_altitude_angle="20" sun_azimuth_angle="239" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="validation-0-0097" town="Town02">
  <waypoints>
   <position x="-7.4" y="242.2" z="0.0" />
   <position x="-7.4" y="262.2" z="0.0" />
   <position x="-7.4" y="282.2" z="0.0" />
   <position x="-5.2" y="302.6" z="0.0" />
   <position x="14.6" y="306.6" z="0.0" />
   <position x="24.6" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="-7.4" y="255.2" z="0.0" yaw="89.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="1" sun_altitude_angle="-88" sun_azimuth_angle="237" precipitation_deposits="0" wetness="0" wind_intensity="25" />
  </weathers>
 </route>
 <route id="validation-0-0098" town="Town13">
  <waypoints>
   <position x="2386.4" y="5668.7" z="168.3" />
   <position x="2385.7" y="5688.7" z="168.2" />
   <position x="2385.1" y="5708.7" z="168.1" />
   <position x="2384.5" y="5728.7" z="168.0" />
   <position x="2383.8" y="5748.7" z="167.9" />
   <position x="2383.2" y="5768.7" z="167.8" />
   <position x="2382.6" y="5787.6" z="167.7" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="2386.0" y="5681.7" z="168.2" yaw="91.8" />
    <direction value="right" />
    <distance value="37" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="93" />
    <speed value="58" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="47" fog_density="68" sun_altitude_angle="73" sun_azimuth_angle="208" precipitation_deposits="97" wetness="97" wind_intensity="94" />
  </weathers>
 </route>
 <route id="validation-0-0099" town="Town13">
  <waypoints>
   <position x="4776.3" y="3577.3" z="156.4" />
   <position x="4776.5" y="3597.3" z="156.6" />
   <position x="4776.6" y="3617.3" z="156.7" />
   <position x="4776.8" y="3637.3" z="156.9" />
   <position x="4777.0" y="3657.3" z="157.0" />
   <position x="4777.1" y="3677.3" z="157.1" />
   <position x="4777.3" y="3697.3" z="157.2" />
   <position x="4777.3" y="3703.3" z="157.2" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="4776.4" y="3587.3" z="156.5" yaw="89.5" />
    <direction value="right" />
    <distance value="46" />
    <bicycle_speed value="10" />
    <bicycle_drive_distance value="67" />
    <frequency value="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="0" fog_density="1" sun_altitude_angle="85" sun_azimuth_angle="329" precipitation_deposits="0" wetness="0" wind_intensity="51" snow="60" />
  </weathers>
 </route>
 <route id="validation-0-0100" town="Town13">
  <waypoints>
   <position x="-447.0" y="-1464.0" z="161.1" />
   <position x="-463.8" y="-1474.8" z="161.3" />
   <position x="-480.7" y="-1485.5" z="161.4" />
   <position x="-497.5" y="-1496.3" z="161.6" />
   <position x="-513.8" y="-1506.6" z="161.8" />
   <position x="-530.6" y="-1517.3" z="162.0" />
   <position x="-535.7" y="-1520.6" z="162.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-452.9" y="-1467.8" z="161.1" yaw="-147.5" />
    <other_actor_location x="-464.9" y="-1493.2" z="162.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="97" sun_altitude_angle="14" sun_azimuth_angle="171" precipitation_deposits="0" wetness="0" wind_intensity="25" />
  </weathers>
 </route>
 <route id="validation-0-0103" town="Town13">
  <waypoints>
   <position x="-1766.9" y="-2391.7" z="155.5" />
   <position x="-1755.1" y="-2375.5" z="155.5" />
   <position x="-1742.9" y="-2359.9" z="155.5" />
   <position x="-1730.0" y="-2344.5" z="155.6" />
   <position x="-1716.6" y="-2329.6" z="155.6" />
   <position x="-1702.7" y="-2315.1" z="155.7" />
   <position x="-1688.3" y="-2301.2" z="155.7" />
   <position x="-1673.4" y="-2287.7" z="155.8" />
   <position x="-1658.1" y="-2274.8" z="155.9" />
   <position x="-1643.0" y="-2262.4" z="156.0" />
   <position x="-1625.9" y="-2248.5" z="156.1" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-1764.0" y="-2387.6" z="155.5" yaw="54.4" />
    <start_actor_flow x="-1767.1" y="-2363.7" z="155.3" />
    <end_actor_flow x="-1637.6" y="-2258.0" z="156.0" />
    <flow_speed value="14" />
    <source_dist_interval from="53" to="97" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="6" precipitation="0" fog_density="1" sun_altitude_angle="8" sun_azimuth_angle="264" precipitation_deposits="0" wetness="0" wind_intensity="10" />
  </weathers>
 </route>
 <route id="validation-0-0104" town="Town13">
  <waypoints>
   <position x="3390.2" y="1433.3" z="175.7" />
   <position x="3410.2" y="1433.5" z="175.9" />
   <position x="3430.2" y="1433.6" z="176.1" />
   <position x="3450.2" y="1433.8" z="176.3" />
   <position x="3470.2" y="1434.0" z="176.5" />
   <position x="3490.0" y="1434.1" z="176.7" />
   <position x="3496.6" y="1448.0" z="176.8" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="3402.2" y="1433.4" z="175.8" yaw="0.5" />
    <direction value="right" />
    <distance value="56" />
    <offset value="0.43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="9" sun_altitude_angle="0" sun_azimuth_angle="336" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="validation-0-0105" town="Town13">
  <waypoints>
   <position x="1231.7" y="1350.3" z="149.7" />
   <position x="1239.2" y="1368.9" z="148.9" />
   <position x="1247.7" y="1387.1" z="148.6" />
   <position x="1254.2" y="1404.9" z="148.7" />
   <position x="1256.6" y="1424.3" z="148.7" />
   <position x="1256.3" y="1440.2" z="148.7" />
   <position x="1259.6" y="1450.2" z="148.7" />
   <position x="1259.6" y="1452.2" z="148.7" />
   <position x="1259.2" y="1474.2" z="148.7" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="1232.7" y="1353.1" z="149.5" yaw="68.8" />
    <start_actor_flow x="1260.7" y="1367.4" z="148.8" />
    <end_actor_flow x="1259.6" y="1450.2" z="148.7" />
    <flow_speed value="10" />
    <source_dist_interval from="14" to="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="0" sun_altitude_angle="79" sun_azimuth_angle="244" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="validation-0-0106" town="Town13">
  <waypoints>
   <position x="-42.3" y="5971.2" z="160.3" />
   <position x="-62.3" y="5971.0" z="160.0" />
   <position x="-82.2" y="5970.6" z="159.7" />
   <position x="-102.1" y="5970.1" z="159.4" />
   <position x="-121.3" y="5969.3" z="159.1" />
   <position x="-142.3" y="5968.4" z="158.7" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-49.3" y="5971.1" z="160.2" yaw="180.4" />
    <start_actor_flow x="-100.4" y="5937.4" z="159.3" />
    <end_actor_flow x="-133.3" y="5968.8" z="158.9" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="80" sun_altitude_angle="66" sun_azimuth_angle="337" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="validation-0-0107" town="Town11">
  <waypoints>
   <position x="-213.0" y="-4028.1" z="170.8" />
   <position x="-226.9" y="-4041.0" z="172.2" />
   <position x="-243.2" y="-4052.6" z="173.7" />
   <position x="-256.4" y="-4036.7" z="174.1" />
   <position x="-267.4" y="-4018.9" z="174.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-216.6" y="-4031.5" z="171.2" yaw="222.8" />
    <flow_speed value="12" />
    <source_dist_interval from="18" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="6" sun_altitude_angle="39" sun_azimuth_angle="281" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="validation-0-0108" town="Town13">
  <waypoints>
   <position x="3198.1" y="3266.7" z="181.6" />
   <position x="3198.4" y="3246.7" z="181.8" />
   <position x="3187.4" y="3232.5" z="182.0" />
   <position x="3167.4" y="3231.9" z="182.3" />
   <position x="3159.4" y="3231.7" z="182.3" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="3198.2" y="3259.7" z="181.7" yaw="270.8" />
    <flow_speed value="11" />
    <source_dist_interval from="24" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="5" sun_altitude_angle="89" sun_azimuth_angle="49" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="validation-0-0109" town="Town11">
  <waypoints>
   <position x="8602.6" y="-3395.1" z="55.3" />
   <position x="8613.5" y="-3411.9" z="55.6" />
   <position x="8624.2" y="-3426.3" z="55.9" />
   <position x="8641.3" y="-3421.2" z="56.1" />
   <position x="8658.8" y="-3413.8" z="56.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="8606.4" y="-3401.0" z="55.4" yaw="-57.0" />
    <flow_speed value="9" />
    <source_dist_interval from="21" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="0" fog_density="2" sun_altitude_angle="-73" sun_azimuth_angle="244" precipitation_deposits="0" wetness="0" wind_intensity="77" snow="89" />
  </weathers>
 </route>
 <route id="validation-0-0110" town="Town11">
  <waypoints>
   <position x="-1103.5" y="-3453.0" z="156.8" />
   <position x="-1112.4" y="-3435.2" z="156.5" />
   <position x="-1117.9" y="-3416.2" z="156.1" />
   <position x="-1101.0" y="-3405.9" z="156.2" />
   <position x="-1090.4" y="-3400.2" z="156.3" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="-1106.5" y="-3446.8" z="156.7" yaw="116.3" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="4" sun_altitude_angle="-19" sun_azimuth_angle="122" precipitation_deposits="0" wetness="0" wind_intensity="87" />
  </weathers>
 </route>
 <route id="validation-0-0111" town="Town11">
  <waypoints>
   <position x="-278.9" y="-4077.2" z="176.6" />
   <position x="-262.5" y="-4065.8" z="175.5" />
   <position x="-245.4" y="-4054.4" z="174.0" />
   <position x="-232.1" y="-4069.3" z="173.7" />
   <position x="-221.1" y="-4087.2" z="174.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-275.6" y="-4074.9" z="176.5" yaw="34.1" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="2" sun_altitude_angle="41" sun_azimuth_angle="60" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="validation-0-0112" town="Town13">
  <waypoints>
   <position x="7050.6" y="3407.0" z="171.6" />
   <position x="7050.3" y="3427.0" z="171.8" />
   <position x="7050.1" y="3447.0" z="172.0" />
   <position x="7049.8" y="3467.0" z="172.2" />
   <position x="7049.5" y="3487.0" z="172.4" />
   <position x="7049.3" y="3507.0" z="172.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="7050.4" y="3419.0" z="171.7" yaw="90.8" />
    <direction value="right" />
    <distance value="45" />
    <speed value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="1" sun_altitude_angle="70" sun_azimuth_angle="242" precipitation_deposits="0" wetness="0" wind_intensity="72" />
  </weathers>
 </route>
 <route id="validation-0-0113" town="Town11">
  <waypoints>
   <position x="4074.4" y="-335.9" z="99.1" />
   <position x="4055.4" y="-329.8" z="98.5" />
   <position x="4036.4" y="-323.7" z="98.0" />
   <position x="4017.3" y="-317.6" z="97.3" />
   <position x="3998.3" y="-311.5" z="96.6" />
   <position x="3979.2" y="-305.4" z="95.9" />
   <position x="3961.1" y="-299.6" z="95.5" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="4064.0" y="-332.6" z="98.7" yaw="162.2" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="46" to="176" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="9" sun_altitude_angle="-74" sun_azimuth_angle="265" precipitation_deposits="0" wetness="0" wind_intensity="45" />
  </weathers>
 </route>
 <route id="validation-0-0114" town="Town13">
  <waypoints>
   <position x="5272.6" y="3790.8" z="160.4" />
   <position x="5292.6" y="3790.6" z="160.3" />
   <position x="5312.6" y="3790.4" z="160.2" />
   <position x="5332.6" y="3790.2" z="160.1" />
   <position x="5355.6" y="3790.0" z="159.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="5284.6" y="3790.7" z="160.4" yaw="359.4" />
    <direction value="right" />
    <distance value="45" />
    <crossing_angle value="3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="3" sun_altitude_angle="11" sun_azimuth_angle="33" precipitation_deposits="0" wetness="0" wind_intensity="38" />
  </weathers>
 </route>
 <route id="validation-0-0115" town="Town13">
  <waypoints>
   <position x="6355.4" y="4765.9" z="173.2" />
   <position x="6375.4" y="4766.0" z="173.6" />
   <position x="6395.4" y="4766.1" z="173.9" />
   <position x="6415.4" y="4766.3" z="174.3" />
   <position x="6435.4" y="4766.4" z="174.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="6365.4" y="4766.0" z="173.4" yaw="0.4" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="53" sun_altitude_angle="62" sun_azimuth_angle="353" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="validation-0-0116" town="Town13">
  <waypoints>
   <position x="3395.6" y="2195.6" z="177.6" />
   <position x="3415.6" y="2195.8" z="177.3" />
   <position x="3435.6" y="2195.9" z="177.1" />
   <position x="3455.6" y="2196.1" z="176.7" />
   <position x="3476.6" y="2196.3" z="176.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="3395.6" y="2195.6" z="177.6" yaw="0.5" />
    <direction value="right" />
    <front_vehicle_distance value="12" />
    <behind_vehicle_distance value="10" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="0" fog_density="86" sun_altitude_angle="70" sun_azimuth_angle="32" precipitation_deposits="0" wetness="0" wind_intensity="59" />
  </weathers>
 </route>
 <route id="validation-0-0117" town="Town02">
  <waypoints>
   <position x="177.5" y="187.6" z="0.0" />
   <position x="157.5" y="187.6" z="0.0" />
   <position x="137.4" y="188.3" z="0.0" />
   <position x="132.1" y="208.2" z="0.0" />
   <position x="132.1" y="230.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="172.5" y="187.6" z="0.0" yaw="180.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="8" sun_altitude_angle="44" sun_azimuth_angle="343" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="validation-0-0118" town="Town13">
  <waypoints>
   <position x="6250.0" y="4156.5" z="166.1" />
   <position x="6266.9" y="4166.8" z="166.4" />
   <position x="6275.0" y="4172.6" z="166.6" />
   <position x="6281.6" y="4181.8" z="166.9" />
   <position x="6288.3" y="4187.5" z="167.0" />
   <position x="6303.4" y="4200.9" z="167.4" />
   <position x="6305.0" y="4202.2" z="167.5" />
   <position x="6315.0" y="4205.8" z="167.7" />
   <position x="6329.1" y="4215.5" z="168.0" />
   <position x="6337.7" y="4220.7" z="168.2" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="6250.0" y="4156.5" z="166.1" yaw="28.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="10" sun_altitude_angle="55" sun_azimuth_angle="277" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="validation-0-0119" town="Town02">
  <waypoints>
   <position x="193.7" y="225.3" z="0.0" />
   <position x="193.7" y="205.3" z="0.0" />
   <position x="185.2" y="187.7" z="0.0" />
   <position x="165.5" y="187.6" z="0.0" />
   <position x="153.5" y="187.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="193.7" y="218.3" z="0.0" yaw="-90.0" />
    <flow_speed value="10" />
    <source_dist_interval from="23" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="6" sun_altitude_angle="87" sun_azimuth_angle="302" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="validation-0-0120" town="Town11">
  <waypoints>
   <position x="6600.7" y="390.0" z="39.5" />
   <position x="6583.5" y="400.2" z="39.4" />
   <position x="6569.8" y="415.3" z="39.4" />
   <position x="6579.9" y="432.4" z="39.4" />
   <position x="6586.1" y="442.7" z="39.4" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="6596.4" y="392.6" z="39.5" yaw="149.3" />
    <flow_speed value="11" />
    <source_dist_interval from="17" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="10" sun_altitude_angle="-44" sun_azimuth_angle="52" precipitation_deposits="84" wetness="84" wind_intensity="100" />
  </weathers>
 </route>
 <route id="validation-0-0121" town="Town11">
  <waypoints>
   <position x="4461.6" y="1319.4" z="50.5" />
   <position x="4463.7" y="1339.4" z="50.8" />
   <position x="4462.3" y="1356.0" z="51.3" />
   <position x="4444.9" y="1356.4" z="51.9" />
   <position x="4425.9" y="1355.0" z="52.4" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="4462.1" y="1324.4" z="50.5" yaw="84.6" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="3" sun_altitude_angle="87" sun_azimuth_angle="161" precipitation_deposits="54" wetness="54" wind_intensity="67" />
  </weathers>
 </route>
 <route id="validation-0-0122" town="Town13">
  <waypoints>
   <position x="2411.1" y="4895.1" z="176.6" />
   <position x="2410.4" y="4915.1" z="176.3" />
   <position x="2409.8" y="4935.1" z="175.9" />
   <position x="2409.1" y="4955.1" z="175.6" />
   <position x="2408.5" y="4975.1" z="175.3" />
   <position x="2407.9" y="4995.0" z="175.0" />
   <position x="2407.3" y="5014.0" z="174.7" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="2410.7" y="4906.1" z="176.4" yaw="91.8" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="4" sun_altitude_angle="0" sun_azimuth_angle="106" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="validation-0-0123" town="Town02">
  <waypoints>
   <position x="77.7" y="191.6" z="0.0" />
   <position x="97.7" y="191.6" z="0.0" />
   <position x="117.7" y="191.6" z="0.0" />
   <position x="132.1" y="195.9" z="0.0" />
   <position x="132.1" y="215.2" z="0.0" />
   <position x="132.1" y="228.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="84.7" y="191.6" z="0.0" yaw="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="7" sun_altitude_angle="46" sun_azimuth_angle="170" precipitation_deposits="98" wetness="98" wind_intensity="27" />
  </weathers>
 </route>
 <route id="validation-0-0124" town="Town13">
  <waypoints>
   <position x="2038.3" y="1306.8" z="154.5" />
   <position x="2039.6" y="1288.5" z="154.5" />
   <position x="2055.6" y="1284.8" z="154.9" />
   <position x="2073.6" y="1284.9" z="155.2" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="2038.3" y="1301.8" z="154.5" yaw="270.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="24" precipitation="0" fog_density="0" sun_altitude_angle="52" sun_azimuth_angle="259" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="validation-0-0125" town="Town13">
  <waypoints>
   <position x="-4376.6" y="5288.5" z="170.1" />
   <position x="-4366.9" y="5305.8" z="170.3" />
   <position x="-4371.8" y="5320.4" z="170.6" />
   <position x="-4393.5" y="5332.5" z="171.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-4375.2" y="5291.1" z="170.1" yaw="61.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="3" sun_altitude_angle="85" sun_azimuth_angle="66" precipitation_deposits="0" wetness="0" wind_intensity="64" />
  </weathers>
 </route>
 <route id="validation-0-0126" town="Town11">
  <waypoints>
   <position x="-3923.9" y="3398.2" z="132.8" />
   <position x="-3921.3" y="3378.4" z="133.4" />
   <position x="-3909.0" y="3372.1" z="133.8" />
   <position x="-3886.1" y="3374.2" z="134.7" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="-3923.5" y="3395.2" z="132.9" yaw="-82.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="1" sun_altitude_angle="43" sun_azimuth_angle="215" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="validation-0-0127" town="Town11">
  <waypoints>
   <position x="7411.9" y="-15894.8" z="280.7" />
   <position x="7392.0" y="-15893.7" z="280.4" />
   <position x="7386.4" y="-15874.8" z="279.4" />
   <position x="7384.2" y="-15867.2" z="279.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="7405.3" y="-15897.0" z="280.7" yaw="198.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="0" fog_density="0" sun_altitude_angle="-26" sun_azimuth_angle="141" precipitation_deposits="0" wetness="0" wind_intensity="10" snow="90" />
  </weathers>
 </route>
 <route id="validation-0-0128" town="Town13">
  <waypoints>
   <position x="2429.3" y="2052.3" z="168.6" />
   <position x="2409.3" y="2052.1" z="168.0" />
   <position x="2389.3" y="2051.9" z="167.4" />
   <position x="2369.3" y="2051.6" z="166.7" />
   <position x="2349.3" y="2051.4" z="166.1" />
   <position x="2325.3" y="2051.1" z="165.3" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="2416.3" y="2052.2" z="168.2" yaw="180.7" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="32" to="89" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="100" fog_density="57" sun_altitude_angle="15" sun_azimuth_angle="61" precipitation_deposits="85" wetness="85" wind_intensity="51" />
  </weathers>
 </route>
 <route id="validation-0-0129" town="Town02">
  <waypoints>
   <position x="153.1" y="191.6" z="0.0" />
   <position x="173.1" y="191.6" z="0.0" />
   <position x="193.3" y="187.3" z="0.0" />
   <position x="193.7" y="167.1" z="0.0" />
   <position x="193.7" y="156.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="156.1" y="191.6" z="0.0" yaw="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="36" fog_density="0" sun_altitude_angle="35" sun_azimuth_angle="296" precipitation_deposits="64" wetness="64" wind_intensity="6" />
  </weathers>
 </route>
 <route id="validation-0-0130" town="Town13">
  <waypoints>
   <position x="5759.7" y="3981.9" z="158.9" />
   <position x="5779.7" y="3981.8" z="159.0" />
   <position x="5794.2" y="3969.7" z="159.0" />
   <position x="5794.4" y="3950.6" z="158.9" />
   <position x="5794.5" y="3942.6" z="158.9" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="5765.7" y="3981.9" z="158.9" yaw="-0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="3" sun_altitude_angle="-71" sun_azimuth_angle="232" precipitation_deposits="0" wetness="0" wind_intensity="45" />
  </weathers>
 </route>
 <route id="validation-0-0131" town="Town13">
  <waypoints>
   <position x="1208.4" y="221.8" z="148.4" />
   <position x="1203.2" y="202.3" z="148.4" />
   <position x="1197.9" y="183.0" z="148.4" />
   <position x="1192.4" y="163.7" z="148.4" />
   <position x="1186.6" y="144.4" z="148.4" />
   <position x="1180.7" y="125.2" z="148.4" />
   <position x="1177.7" y="115.7" z="148.4" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="1205.6" y="211.1" z="148.4" yaw="255.1" />
    <direction value="left" />
    <distance value="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="99" fog_density="56" sun_altitude_angle="83" sun_azimuth_angle="353" precipitation_deposits="71" wetness="71" wind_intensity="61" />
  </weathers>
 </route>
</routes>
