<routes>
 <route id="train-0-0000" town="Town10HD">
  <waypoints>
   <position x="14.4" y="-57.4" z="0.0" />
   <position x="34.4" y="-57.4" z="0.0" />
   <position x="54.4" y="-57.4" z="0.0" />
   <position x="73.1" y="-56.5" z="0.0" />
   <position x="88.3" y="-48.5" z="0.0" />
   <position x="97.7" y="-34.2" z="0.0" />
   <position x="99.1" y="-28.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="24.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="45" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="68" fog_density="0" sun_altitude_angle="14" sun_azimuth_angle="299" precipitation_deposits="78" wetness="78" wind_intensity="15" />
  </weathers>
 </route>
 <route id="train-0-0001" town="Town07">
  <waypoints>
   <position x="-116.0" y="-214.2" z="6.2" />
   <position x="-128.2" y="-229.5" z="4.5" />
   <position x="-144.5" y="-242.0" z="2.8" />
   <position x="-164.3" y="-246.9" z="1.0" />
   <position x="-184.4" y="-248.3" z="-0.3" />
   <position x="-200.1" y="-235.4" z="0.0" />
   <position x="-201.5" y="-213.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="-123.0" y="-221.9" z="5.3" yaw="237.4" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="43" to="113" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="8" sun_altitude_angle="5" sun_azimuth_angle="170" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0002" town="Town06">
  <waypoints>
   <position x="-12.1" y="-64.5" z="0.0" />
   <position x="-12.2" y="-44.5" z="0.0" />
   <position x="-13.8" y="-26.3" z="0.0" />
   <position x="-30.6" y="-22.8" z="0.0" />
   <position x="-52.6" y="-22.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-12.1" y="-61.5" z="0.0" yaw="90.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="0" fog_density="66" sun_altitude_angle="71" sun_azimuth_angle="88" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0003" town="Town03">
  <waypoints>
   <position x="229.7" y="80.6" z="0.1" />
   <position x="229.2" y="100.6" z="0.3" />
   <position x="228.7" y="120.6" z="0.7" />
   <position x="228.2" y="140.3" z="1.1" />
   <position x="224.3" y="156.7" z="1.5" />
   <position x="215.0" y="170.7" z="1.9" />
   <position x="201.2" y="181.0" z="2.4" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="229.4" y="92.6" z="0.2" yaw="91.4" />
    <direction value="right" />
    <distance value="45" />
    <speed value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="8" sun_altitude_angle="5" sun_azimuth_angle="198" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0004" town="Town05">
  <waypoints>
   <position x="-211.1" y="87.8" z="0.0" />
   <position x="-231.1" y="87.8" z="0.0" />
   <position x="-250.6" y="86.5" z="0.0" />
   <position x="-266.3" y="77.5" z="0.0" />
   <position x="-268.6" y="58.8" z="0.0" />
   <position x="-268.8" y="38.8" z="0.0" />
   <position x="-268.9" y="25.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-221.1" y="87.8" z="0.0" yaw="-179.9" />
    <direction value="right" />
    <distance value="40" />
    <frequency from="39" to="173" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="39" fog_density="8" sun_altitude_angle="57" sun_azimuth_angle="315" precipitation_deposits="79" wetness="79" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-0-0005" town="Town01">
  <waypoints>
   <position x="59.4" y="-2.0" z="0.0" />
   <position x="39.4" y="-2.0" z="0.0" />
   <position x="19.4" y="-2.0" z="0.0" />
   <position x="-0.3" y="2.9" z="0.0" />
   <position x="-2.0" y="23.0" z="0.0" />
   <position x="-2.0" y="43.0" z="0.0" />
   <position x="-2.0" y="53.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="48.4" y="-2.0" z="0.0" yaw="180.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="14" precipitation="0" fog_density="8" sun_altitude_angle="60" sun_azimuth_angle="348" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-0-0006" town="Town01">
  <waypoints>
   <position x="338.8" y="175.7" z="0.0" />
   <position x="338.8" y="155.7" z="0.0" />
   <position x="337.3" y="134.9" z="0.0" />
   <position x="317.6" y="129.5" z="0.0" />
   <position x="298.6" y="129.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="338.8" y="172.7" z="0.0" yaw="270.0" />
    <start_actor_flow x="332.2" y="101.0" z="0.0" />
    <end_actor_flow x="332.2" y="157.7" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="6" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="80" sun_altitude_angle="31" sun_azimuth_angle="343" precipitation_deposits="0" wetness="0" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-0-0007" town="Town01">
  <waypoints>
   <position x="-2.0" y="164.0" z="0.0" />
   <position x="-2.0" y="184.0" z="0.0" />
   <position x="-2.0" y="204.0" z="0.0" />
   <position x="-2.0" y="224.0" z="0.0" />
   <position x="-2.0" y="244.0" z="0.0" />
   <position x="-2.0" y="254.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-2.0" y="177.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="37" />
    <crossing_angle value="4" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="10" sun_altitude_angle="57" sun_azimuth_angle="193" precipitation_deposits="0" wetness="0" wind_intensity="79" />
  </weathers>
 </route>
 <route id="train-0-0008" town="Town03">
  <waypoints>
   <position x="-85.0" y="-42.9" z="-0.5" />
   <position x="-84.9" y="-22.9" z="-0.2" />
   <position x="-84.9" y="-3.4" z="0.0" />
   <position x="-84.8" y="16.6" z="0.0" />
   <position x="-84.8" y="36.6" z="0.2" />
   <position x="-84.7" y="58.6" z="0.8" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-85.0" y="-37.9" z="-0.4" yaw="89.8" />
    <start_actor_flow x="-45.4" y="-2.9" z="0.0" />
    <end_actor_flow x="-84.7" y="47.6" z="0.5" />
    <flow_speed value="10" />
    <source_dist_interval from="20" to="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="32" fog_density="6" sun_altitude_angle="40" sun_azimuth_angle="157" precipitation_deposits="71" wetness="71" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0009" town="Town10HD">
  <waypoints>
   <position x="106.4" y="-17.4" z="0.0" />
   <position x="104.1" y="-37.0" z="0.0" />
   <position x="92.6" y="-54.1" z="0.0" />
   <position x="74.1" y="-63.5" z="0.0" />
   <position x="53.8" y="-64.4" z="0.0" />
   <position x="38.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="103.4" y="-39.0" z="0.0" yaw="-112.4" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="31" fog_density="0" sun_altitude_angle="48" sun_azimuth_angle="14" precipitation_deposits="49" wetness="49" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0010" town="Town10HD">
  <waypoints>
   <position x="105.2" y="-43.4" z="0.0" />
   <position x="90.4" y="-60.2" z="0.0" />
   <position x="69.3" y="-67.7" z="0.0" />
   <position x="48.8" y="-67.9" z="0.0" />
   <position x="28.8" y="-67.9" z="0.0" />
   <position x="8.8" y="-67.9" z="0.0" />
   <position x="0.5" y="-68.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="99.6" y="-51.9" z="0.0" yaw="-129.9" />
    <direction value="right" />
    <distance value="41" />
    <bicycle_speed value="8" />
    <bicycle_drive_distance value="66" />
    <speed value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="10" sun_altitude_angle="73" sun_azimuth_angle="17" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0011" town="Town12">
  <waypoints>
   <position x="-1837.3" y="-1020.1" z="323.7" />
   <position x="-1818.4" y="-1026.8" z="324.2" />
   <position x="-1799.6" y="-1033.5" z="324.8" />
   <position x="-1780.7" y="-1040.1" z="325.4" />
   <position x="-1761.9" y="-1046.8" z="326.1" />
   <position x="-1743.0" y="-1053.5" z="326.8" />
   <position x="-1721.4" y="-1061.2" z="327.6" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="-1826.9" y="-1023.8" z="324.0" yaw="-19.5" />
    <direction value="right" />
    <distance value="43" />
    <bicycle_speed value="10" />
    <bicycle_drive_distance value="49" />
    <frequency value="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="0" fog_density="8" sun_altitude_angle="60" sun_azimuth_angle="207" precipitation_deposits="0" wetness="0" wind_intensity="86" snow="76" />
  </weathers>
 </route>
 <route id="train-0-0012" town="Town06">
  <waypoints>
   <position x="-287.2" y="240.3" z="0.0" />
   <position x="-267.2" y="240.2" z="0.0" />
   <position x="-247.2" y="240.2" z="0.0" />
   <position x="-227.4" y="240.2" z="0.0" />
   <position x="-207.4" y="240.1" z="0.0" />
   <position x="-188.2" y="240.1" z="0.0" />
   <position x="-180.2" y="240.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-285.2" y="240.3" z="0.0" yaw="-0.1" />
    <other_actor_location x="-243.4" y="219.4" z="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="9" sun_altitude_angle="-10" sun_azimuth_angle="126" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-0-0013" town="Town12">
  <waypoints>
   <position x="1315.7" y="4574.9" z="369.7" />
   <position x="1295.9" y="4571.7" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1266.0" y="4570.2" z="369.5" />
   <position x="1245.8" y="4568.8" z="369.4" />
   <position x="1225.6" y="4570.4" z="369.4" />
   <position x="1205.9" y="4574.6" z="369.5" />
   <position x="1186.8" y="4580.9" z="369.5" />
   <position x="1168.3" y="4588.9" z="369.4" />
   <position x="1150.1" y="4597.0" z="369.3" />
   <position x="1137.3" y="4602.8" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1310.7" y="4574.1" z="369.6" yaw="189.2" />
    <start_actor_flow x="1334.9" y="4581.4" z="369.7" />
    <end_actor_flow x="1134.1" y="4548.7" z="368.3" />
    <flow_speed value="16" />
    <source_dist_interval from="23" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="4" sun_altitude_angle="68" sun_azimuth_angle="306" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-0-0014" town="Town12">
  <waypoints>
   <position x="2866.0" y="6190.7" z="372.3" />
   <position x="2846.2" y="6187.6" z="372.3" />
   <position x="2836.3" y="6186.0" z="372.2" />
   <position x="2824.9" y="6187.8" z="372.2" />
   <position x="2816.8" y="6186.5" z="372.1" />
   <position x="2796.8" y="6184.3" z="372.0" />
   <position x="2776.5" y="6183.6" z="372.0" />
   <position x="2756.7" y="6184.6" z="371.9" />
   <position x="2736.6" y="6187.3" z="371.8" />
   <position x="2721.1" y="6189.4" z="371.7" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="2862.0" y="6190.0" z="372.4" yaw="-171.1" />
    <start_actor_flow x="2885.2" y="6197.2" z="372.3" />
    <end_actor_flow x="2722.2" y="6171.8" z="371.5" />
    <flow_speed value="14" />
    <source_dist_interval from="45" to="99" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="1" sun_altitude_angle="15" sun_azimuth_angle="34" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0015" town="Town12">
  <waypoints>
   <position x="3826.8" y="5348.0" z="367.6" />
   <position x="3822.0" y="5367.3" z="367.6" />
   <position x="3815.8" y="5386.2" z="367.6" />
   <position x="3808.5" y="5404.0" z="367.6" />
   <position x="3799.7" y="5421.8" z="367.7" />
   <position x="3789.9" y="5438.3" z="367.7" />
   <position x="3775.6" y="5458.6" z="367.7" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="3826.4" y="5349.9" z="367.6" yaw="102.2" />
    <start_actor_flow x="3835.1" y="5376.4" z="367.5" />
    <end_actor_flow x="3783.3" y="5448.2" z="367.7" />
    <flow_speed value="16" />
    <source_dist_interval from="38" to="90" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="61" sun_altitude_angle="54" sun_azimuth_angle="117" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-0-0016" town="Town07">
  <waypoints>
   <position x="41.1" y="-181.9" z="5.6" />
   <position x="43.9" y="-161.8" z="7.1" />
   <position x="53.7" y="-143.8" z="8.7" />
   <position x="63.1" y="-127.1" z="9.4" />
   <position x="62.9" y="-108.0" z="8.1" />
   <position x="58.7" y="-85.4" z="6.2" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="41.8" y="-171.8" z="6.3" yaw="443.2" />
    <direction value="right" />
    <distance value="59" />
    <offset value="0.15" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="4" sun_altitude_angle="38" sun_azimuth_angle="325" precipitation_deposits="0" wetness="0" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-0-0017" town="Town06">
  <waypoints>
   <position x="188.0" y="83.0" z="0.0" />
   <position x="203.4" y="70.8" z="0.0" />
   <position x="219.3" y="60.7" z="0.0" />
   <position x="237.8" y="54.8" z="0.0" />
   <position x="257.2" y="52.5" z="0.0" />
   <position x="276.2" y="52.3" z="0.0" />
   <position x="293.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="193.5" y="78.6" z="0.0" yaw="322.0" />
    <start_actor_flow x="199.2" y="52.2" z="0.0" />
    <end_actor_flow x="282.4" y="52.3" z="0.0" />
    <flow_speed value="8" />
    <source_dist_interval from="15" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="70" fog_density="4" sun_altitude_angle="19" sun_azimuth_angle="184" precipitation_deposits="58" wetness="58" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-0-0018" town="Town06">
  <waypoints>
   <position x="185.2" y="52.2" z="0.0" />
   <position x="204.9" y="52.2" z="0.0" />
   <position x="224.8" y="52.4" z="0.0" />
   <position x="244.8" y="52.4" z="0.0" />
   <position x="264.2" y="52.3" z="0.0" />
   <position x="283.4" y="52.3" z="0.0" />
   <position x="293.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="188.2" y="52.2" z="0.0" yaw="-0.1" />
    <start_actor_flow x="201.8" y="72.1" z="0.0" />
    <end_actor_flow x="282.4" y="52.3" z="0.0" />
    <flow_speed value="8" />
    <source_dist_interval from="16" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="10" sun_altitude_angle="68" sun_azimuth_angle="36" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0019" town="Town12">
  <waypoints>
   <position x="44.1" y="5950.5" z="360.0" />
   <position x="44.3" y="5930.5" z="360.4" />
   <position x="36.8" y="5914.0" z="360.8" />
   <position x="17.3" y="5913.8" z="360.7" />
   <position x="3.3" y="5913.6" z="360.8" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="44.1" y="5946.5" z="360.1" yaw="270.6" />
    <flow_speed value="11" />
    <source_dist_interval from="18" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="4" sun_altitude_angle="68" sun_azimuth_angle="153" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="train-0-0020" town="Town03">
  <waypoints>
   <position x="-83.7" y="-175.7" z="0.0" />
   <position x="-84.8" y="-155.6" z="0.0" />
   <position x="-76.7" y="-137.9" z="0.0" />
   <position x="-57.2" y="-136.0" z="0.0" />
   <position x="-35.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-84.1" y="-168.6" z="0.0" yaw="93.3" />
    <flow_speed value="10" />
    <source_dist_interval from="23" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="3" sun_altitude_angle="-72" sun_azimuth_angle="329" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0021" town="Town12">
  <waypoints>
   <position x="42.1" y="5880.5" z="361.6" />
   <position x="41.9" y="5900.5" z="361.1" />
   <position x="35.6" y="5913.9" z="360.8" />
   <position x="16.3" y="5913.8" z="360.7" />
   <position x="7.3" y="5913.7" z="360.8" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="42.0" y="5886.5" z="361.5" yaw="90.6" />
    <flow_speed value="10" />
    <source_dist_interval from="21" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="0" fog_density="92" sun_altitude_angle="10" sun_azimuth_angle="92" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-0-0022" town="Town07">
  <waypoints>
   <position x="36.1" y="-226.3" z="2.1" />
   <position x="19.5" y="-238.5" z="0.5" />
   <position x="-0.3" y="-237.4" z="0.0" />
   <position x="-3.7" y="-217.6" z="0.0" />
   <position x="-3.8" y="-197.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="34.8" y="-228.0" z="1.9" yaw="-128.4" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="82" fog_density="6" sun_altitude_angle="10" sun_azimuth_angle="223" precipitation_deposits="97" wetness="97" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0023" town="Town03">
  <waypoints>
   <position x="-78.1" y="-97.4" z="-0.6" />
   <position x="-78.2" y="-117.4" z="-0.2" />
   <position x="-78.2" y="-136.9" z="0.0" />
   <position x="-77.8" y="-155.9" z="0.0" />
   <position x="-76.6" y="-176.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-78.1" y="-101.4" z="-0.5" yaw="269.8" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="69" fog_density="3" sun_altitude_angle="43" sun_azimuth_angle="235" precipitation_deposits="78" wetness="78" wind_intensity="17" />
  </weathers>
 </route>
 <route id="train-0-0024" town="Town05">
  <waypoints>
   <position x="-129.8" y="187.6" z="8.4" />
   <position x="-148.8" y="187.3" z="8.6" />
   <position x="-165.9" y="184.1" z="8.9" />
   <position x="-182.1" y="177.5" z="9.1" />
   <position x="-196.5" y="167.6" z="9.3" />
   <position x="-208.6" y="155.1" z="9.5" />
   <position x="-215.0" y="145.7" z="9.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="-140.8" y="187.6" z="8.5" yaw="180.0" />
    <direction value="right" />
    <distance value="40" />
    <speed value="58" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="8" sun_altitude_angle="78" sun_azimuth_angle="299" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="train-0-0025" town="Town12">
  <waypoints>
   <position x="2845.6" y="5583.9" z="369.5" />
   <position x="2848.8" y="5564.1" z="369.5" />
   <position x="2851.9" y="5544.4" z="369.4" />
   <position x="2855.1" y="5524.6" z="369.4" />
   <position x="2858.2" y="5504.9" z="369.3" />
   <position x="2861.4" y="5485.1" z="369.3" />
   <position x="2863.1" y="5474.2" z="369.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="2847.2" y="5574.0" z="369.5" yaw="279.1" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="44" to="115" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="0" fog_density="79" sun_altitude_angle="5" sun_azimuth_angle="211" precipitation_deposits="0" wetness="0" wind_intensity="58" />
  </weathers>
 </route>
 <route id="train-0-0026" town="Town12">
  <waypoints>
   <position x="-284.2" y="3572.9" z="367.9" />
   <position x="-284.4" y="3552.9" z="367.9" />
   <position x="-284.5" y="3532.9" z="367.9" />
   <position x="-284.6" y="3512.9" z="367.9" />
   <position x="-285.8" y="3493.4" z="367.8" />
   <position x="-307.1" y="3489.7" z="367.5" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="-284.3" y="3562.9" z="367.9" yaw="-90.4" />
    <direction value="right" />
    <distance value="42" />
    <crossing_angle value="7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="30" fog_density="9" sun_altitude_angle="79" sun_azimuth_angle="137" precipitation_deposits="79" wetness="79" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-0-0027" town="Town03">
  <waypoints>
   <position x="91.1" y="54.3" z="0.0" />
   <position x="74.1" y="48.1" z="0.0" />
   <position x="63.9" y="60.3" z="0.0" />
   <position x="74.9" y="72.2" z="0.0" />
   <position x="91.5" y="65.6" z="0.0" />
   <position x="108.8" y="62.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="82.9" y="49.2" z="0.0" yaw="-157.6" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="62" fog_density="0" sun_altitude_angle="-86" sun_azimuth_angle="256" precipitation_deposits="91" wetness="91" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-0-0028" town="Town12">
  <waypoints>
   <position x="3457.7" y="4706.1" z="368.1" />
   <position x="3454.4" y="4725.9" z="368.0" />
   <position x="3451.0" y="4745.6" z="368.0" />
   <position x="3447.7" y="4765.3" z="368.0" />
   <position x="3445.9" y="4776.1" z="368.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="3457.7" y="4706.1" z="368.1" yaw="99.6" />
    <direction value="right" />
    <front_vehicle_distance value="10" />
    <behind_vehicle_distance value="11" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="2" sun_altitude_angle="33" sun_azimuth_angle="4" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0029" town="Town10HD">
  <waypoints>
   <position x="4.4" y="-64.4" z="0.0" />
   <position x="-15.3" y="-64.7" z="0.0" />
   <position x="-34.9" y="-64.8" z="0.0" />
   <position x="-48.5" y="-49.3" z="0.0" />
   <position x="-48.7" y="-29.4" z="0.0" />
   <position x="-48.8" y="-16.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="0.4" y="-64.5" z="0.0" yaw="-179.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="1" sun_altitude_angle="56" sun_azimuth_angle="87" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0030" town="Town10HD">
  <waypoints>
   <position x="-9.8" y="-57.6" z="0.0" />
   <position x="9.4" y="-57.4" z="0.0" />
   <position x="20.4" y="-57.4" z="0.0" />
   <position x="31.4" y="-60.9" z="0.0" />
   <position x="39.4" y="-60.9" z="0.0" />
   <position x="59.4" y="-60.9" z="0.0" />
   <position x="69.2" y="-60.7" z="0.0" />
   <position x="78.1" y="-55.0" z="0.0" />
   <position x="84.9" y="-51.2" z="0.0" />
   <position x="96.8" y="-36.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="-9.8" y="-57.6" z="0.0" yaw="0.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="62" fog_density="90" sun_altitude_angle="-21" sun_azimuth_angle="270" precipitation_deposits="48" wetness="48" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0031" town="Town03">
  <waypoints>
   <position x="153.3" y="-95.8" z="8.0" />
   <position x="153.7" y="-115.8" z="8.0" />
   <position x="146.3" y="-133.9" z="8.0" />
   <position x="125.7" y="-135.6" z="8.0" />
   <position x="111.7" y="-135.9" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="153.4" y="-99.8" z="8.0" yaw="271.0" />
    <flow_speed value="8" />
    <source_dist_interval from="15" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="79" fog_density="80" sun_altitude_angle="9" sun_azimuth_angle="155" precipitation_deposits="93" wetness="93" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0032" town="Town01">
  <waypoints>
   <position x="88.4" y="93.2" z="0.0" />
   <position x="88.4" y="113.2" z="0.0" />
   <position x="95.0" y="132.5" z="0.0" />
   <position x="115.4" y="133.4" z="0.0" />
   <position x="132.4" y="133.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="88.4" y="96.2" z="0.0" yaw="90.0" />
    <flow_speed value="10" />
    <source_dist_interval from="19" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="10" sun_altitude_angle="3" sun_azimuth_angle="252" precipitation_deposits="0" wetness="0" wind_intensity="56" snow="92" />
  </weathers>
 </route>
 <route id="train-0-0033" town="Town12">
  <waypoints>
   <position x="2536.6" y="1673.2" z="350.1" />
   <position x="2536.6" y="1693.2" z="349.9" />
   <position x="2533.7" y="1710.2" z="349.9" />
   <position x="2516.4" y="1714.2" z="350.7" />
   <position x="2492.4" y="1714.1" z="351.6" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="2536.6" y="1678.2" z="350.0" yaw="89.9" />
    <flow_speed value="11" />
    <source_dist_interval from="16" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="2" sun_altitude_angle="-32" sun_azimuth_angle="115" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
 <route id="train-0-0034" town="Town03">
  <waypoints>
   <position x="243.2" y="-45.9" z="0.0" />
   <position x="243.7" y="-65.9" z="0.0" />
   <position x="244.2" y="-85.9" z="0.0" />
   <position x="244.7" y="-105.9" z="0.0" />
   <position x="245.2" y="-125.9" z="0.0" />
   <position x="245.3" y="-146.0" z="0.0" />
   <position x="242.0" y="-165.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="243.5" y="-57.9" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="10" sun_altitude_angle="-88" sun_azimuth_angle="211" precipitation_deposits="0" wetness="0" wind_intensity="96" snow="71" />
  </weathers>
 </route>
 <route id="train-0-0035" town="Town06">
  <waypoints>
   <position x="-54.7" y="246.7" z="0.0" />
   <position x="-34.7" y="246.6" z="0.0" />
   <position x="-15.0" y="246.6" z="0.0" />
   <position x="-6.0" y="259.0" z="0.0" />
   <position x="-5.7" y="278.2" z="0.0" />
   <position x="-5.5" y="292.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-51.7" y="246.7" z="0.0" yaw="-0.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="0" fog_density="60" sun_altitude_angle="70" sun_azimuth_angle="22" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0036" town="Town03">
  <waypoints>
   <position x="148.7" y="-31.8" z="1.7" />
   <position x="148.2" y="-13.0" z="0.0" />
   <position x="133.6" y="-6.5" z="0.1" />
   <position x="113.6" y="-6.8" z="0.1" />
   <position x="107.6" y="-6.9" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="148.7" y="-27.8" z="1.2" yaw="91.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="3" sun_altitude_angle="68" sun_azimuth_angle="53" precipitation_deposits="93" wetness="93" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0037" town="Town05">
  <waypoints>
   <position x="129.1" y="1.5" z="0.0" />
   <position x="147.8" y="2.4" z="0.0" />
   <position x="151.5" y="18.3" z="0.0" />
   <position x="151.6" y="37.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="132.1" y="1.5" z="0.0" yaw="0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="56" fog_density="8" sun_altitude_angle="-69" sun_azimuth_angle="3" precipitation_deposits="71" wetness="71" wind_intensity="73" />
  </weathers>
 </route>
 <route id="train-0-0038" town="Town06">
  <waypoints>
   <position x="12.9" y="282.9" z="0.0" />
   <position x="12.6" y="262.9" z="0.0" />
   <position x="20.1" y="251.5" z="0.0" />
   <position x="39.4" y="251.5" z="0.0" />
   <position x="53.4" y="251.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="12.8" y="276.9" z="0.0" yaw="-90.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="5" sun_altitude_angle="85" sun_azimuth_angle="158" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0039" town="Town05">
  <waypoints>
   <position x="-128.5" y="-33.9" z="0.0" />
   <position x="-128.6" y="-13.9" z="0.0" />
   <position x="-117.2" y="2.2" z="0.0" />
   <position x="-97.4" y="2.8" z="0.0" />
   <position x="-85.4" y="2.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-128.5" y="-29.9" z="0.0" yaw="90.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="62" fog_density="4" sun_altitude_angle="84" sun_azimuth_angle="190" precipitation_deposits="54" wetness="54" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-0-0040" town="Town12">
  <waypoints>
   <position x="1455.6" y="4338.0" z="365.1" />
   <position x="1458.9" y="4318.3" z="364.8" />
   <position x="1462.2" y="4298.6" z="364.5" />
   <position x="1465.4" y="4278.8" z="364.2" />
   <position x="1468.5" y="4260.0" z="363.9" />
   <position x="1471.7" y="4241.2" z="363.6" />
   <position x="1473.0" y="4233.3" z="363.4" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1457.7" y="4325.2" z="364.9" yaw="279.4" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="34" to="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="0" fog_density="75" sun_altitude_angle="47" sun_azimuth_angle="247" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0041" town="Town01">
  <waypoints>
   <position x="132.7" y="195.1" z="0.0" />
   <position x="112.7" y="195.1" z="0.0" />
   <position x="94.8" y="193.9" z="0.0" />
   <position x="92.4" y="177.3" z="0.0" />
   <position x="92.4" y="157.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="125.7" y="195.1" z="0.0" yaw="180.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="7" sun_altitude_angle="89" sun_azimuth_angle="328" precipitation_deposits="0" wetness="0" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0042" town="Town01">
  <waypoints>
   <position x="92.4" y="233.3" z="0.0" />
   <position x="92.4" y="213.3" z="0.0" />
   <position x="98.1" y="199.2" z="0.0" />
   <position x="117.4" y="199.1" z="0.0" />
   <position x="133.4" y="199.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="92.4" y="226.3" z="0.0" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="6" sun_altitude_angle="-21" sun_azimuth_angle="248" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0043" town="Town03">
  <waypoints>
   <position x="243.3" y="-47.9" z="0.0" />
   <position x="243.8" y="-67.9" z="0.0" />
   <position x="244.3" y="-87.9" z="0.0" />
   <position x="244.7" y="-107.9" z="0.0" />
   <position x="245.2" y="-127.9" z="0.0" />
   <position x="245.1" y="-148.1" z="0.0" />
   <position x="242.8" y="-162.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="243.5" y="-57.9" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="9" sun_altitude_angle="73" sun_azimuth_angle="42" precipitation_deposits="0" wetness="0" wind_intensity="75" />
  </weathers>
 </route>
 <route id="train-0-0044" town="Town03">
  <waypoints>
   <position x="199.0" y="197.7" z="2.6" />
   <position x="217.4" y="187.3" z="2.1" />
   <position x="232.3" y="171.4" z="1.7" />
   <position x="240.7" y="151.4" z="1.3" />
   <position x="242.4" y="130.4" z="0.9" />
   <position x="242.9" y="110.5" z="0.5" />
   <position x="243.2" y="101.5" z="0.3" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="208.4" y="193.0" z="2.3" yaw="330.8" />
    <direction value="right" />
    <distance value="47" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="71" fog_density="2" sun_altitude_angle="12" sun_azimuth_angle="341" precipitation_deposits="83" wetness="83" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0045" town="Town07">
  <waypoints>
   <position x="-109.5" y="-210.3" z="6.9" />
   <position x="-123.5" y="-222.7" z="5.2" />
   <position x="-137.3" y="-237.9" z="3.5" />
   <position x="-156.4" y="-245.6" z="1.7" />
   <position x="-175.8" y="-248.7" z="0.0" />
   <position x="-195.2" y="-242.5" z="0.0" />
   <position x="-201.5" y="-221.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="-118.2" y="-216.1" z="6.0" yaw="223.2" />
    <direction value="right" />
    <distance value="46" />
    <frequency from="41" to="187" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="9" sun_altitude_angle="13" sun_azimuth_angle="163" precipitation_deposits="81" wetness="81" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-0-0046" town="Town06">
  <waypoints>
   <position x="-12.1" y="-64.5" z="0.0" />
   <position x="-12.2" y="-44.5" z="0.0" />
   <position x="-13.8" y="-26.3" z="0.0" />
   <position x="-30.6" y="-22.8" z="0.0" />
   <position x="-50.6" y="-22.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-12.1" y="-60.5" z="0.0" yaw="90.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="3" sun_altitude_angle="11" sun_azimuth_angle="173" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0047" town="Town10HD">
  <waypoints>
   <position x="89.4" y="-60.8" z="0.0" />
   <position x="68.1" y="-67.8" z="0.0" />
   <position x="47.8" y="-67.9" z="0.0" />
   <position x="27.8" y="-67.9" z="0.0" />
   <position x="7.8" y="-67.9" z="0.0" />
   <position x="-11.3" y="-68.1" z="0.0" />
   <position x="-26.3" y="-68.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="80.3" y="-65.3" z="0.0" yaw="-160.4" />
    <direction value="right" />
    <distance value="46" />
    <speed value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="5" sun_altitude_angle="63" sun_azimuth_angle="301" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0048" town="Town05">
  <waypoints>
   <position x="-217.5" y="-91.7" z="0.0" />
   <position x="-237.6" y="-91.7" z="0.0" />
   <position x="-257.1" y="-84.9" z="0.0" />
   <position x="-269.7" y="-68.4" z="0.0" />
   <position x="-271.9" y="-48.1" z="0.0" />
   <position x="-272.1" y="-28.1" z="0.0" />
   <position x="-272.1" y="-21.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-229.5" y="-91.7" z="0.0" yaw="-179.9" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="56" to="187" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="3" sun_altitude_angle="45" sun_azimuth_angle="229" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0049" town="Town07">
  <waypoints>
   <position x="-198.3" y="-193.2" z="0.0" />
   <position x="-198.3" y="-213.2" z="0.0" />
   <position x="-197.6" y="-232.7" z="0.0" />
   <position x="-185.0" y="-244.8" z="-0.1" />
   <position x="-166.5" y="-244.0" z="0.9" />
   <position x="-143.0" y="-237.7" z="3.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-198.3" y="-206.2" z="0.0" yaw="270.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="1" sun_altitude_angle="8" sun_azimuth_angle="26" precipitation_deposits="0" wetness="0" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-0-0050" town="Town10HD">
  <waypoints>
   <position x="4.4" y="-64.4" z="0.0" />
   <position x="-15.3" y="-64.7" z="0.0" />
   <position x="-34.9" y="-64.8" z="0.0" />
   <position x="-48.5" y="-49.3" z="0.0" />
   <position x="-48.7" y="-29.4" z="0.0" />
   <position x="-48.8" y="-16.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="-0.6" y="-64.5" z="0.0" yaw="-179.1" />
    <start_actor_flow x="-82.7" y="-53.2" z="0.0" />
    <end_actor_flow x="-13.9" y="-55.3" z="0.0" />
    <flow_speed value="8" />
    <source_dist_interval from="7" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="0" fog_density="61" sun_altitude_angle="90" sun_azimuth_angle="225" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0051" town="Town05">
  <waypoints>
   <position x="-56.8" y="187.6" z="4.3" />
   <position x="-76.8" y="187.6" z="6.6" />
   <position x="-96.8" y="187.6" z="8.0" />
   <position x="-116.8" y="187.6" z="8.3" />
   <position x="-139.8" y="187.6" z="8.5" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-68.8" y="187.6" z="5.7" yaw="180.0" />
    <direction value="right" />
    <distance value="46" />
    <crossing_angle value="4" />
    <blocker_model value="static.prop.vendingmachine" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="1" sun_altitude_angle="76" sun_azimuth_angle="149" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0052" town="Town06">
  <waypoints>
   <position x="-50.7" y="250.2" z="0.0" />
   <position x="-30.7" y="250.1" z="0.0" />
   <position x="-12.0" y="250.7" z="0.0" />
   <position x="-9.4" y="267.3" z="0.0" />
   <position x="-9.1" y="287.3" z="0.0" />
   <position x="-8.9" y="295.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-43.7" y="250.1" z="0.0" yaw="-0.2" />
    <start_actor_flow x="-10.3" y="208.6" z="0.0" />
    <end_actor_flow x="-9.1" y="282.3" z="0.0" />
    <flow_speed value="12" />
    <source_dist_interval from="27" to="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="0" sun_altitude_angle="88" sun_azimuth_angle="252" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0053" town="Town12">
  <waypoints>
   <position x="108.1" y="4300.2" z="371.8" />
   <position x="128.1" y="4300.1" z="371.7" />
   <position x="148.1" y="4300.0" z="371.6" />
   <position x="168.1" y="4299.9" z="371.6" />
   <position x="193.1" y="4299.7" z="371.5" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="121.1" y="4300.2" z="371.8" yaw="-0.3" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="7" sun_altitude_angle="71" sun_azimuth_angle="237" precipitation_deposits="0" wetness="0" wind_intensity="49" />
  </weathers>
 </route>
 <route id="train-0-0054" town="Town10HD">
  <waypoints>
   <position x="109.9" y="-26.0" z="0.0" />
   <position x="103.0" y="-47.3" z="0.0" />
   <position x="86.5" y="-62.6" z="0.0" />
   <position x="64.8" y="-67.9" z="0.0" />
   <position x="44.8" y="-67.9" z="0.0" />
   <position x="24.8" y="-67.9" z="0.0" />
   <position x="8.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="107.8" y="-37.1" z="0.0" yaw="-108.1" />
    <direction value="right" />
    <distance value="47" />
    <bicycle_speed value="12" />
    <bicycle_drive_distance value="65" />
    <speed value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="10" sun_altitude_angle="79" sun_azimuth_angle="64" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-0-0055" town="Town12">
  <waypoints>
   <position x="1287.2" y="4576.9" z="369.6" />
   <position x="1306.9" y="4580.1" z="369.6" />
   <position x="1326.7" y="4583.3" z="369.7" />
   <position x="1346.4" y="4586.5" z="369.7" />
   <position x="1366.2" y="4589.7" z="369.7" />
   <position x="1385.9" y="4592.9" z="369.6" />
   <position x="1405.6" y="4596.2" z="369.6" />
   <position x="1412.5" y="4597.3" z="369.6" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="1297.1" y="4578.5" z="369.6" yaw="9.2" />
    <direction value="right" />
    <distance value="40" />
    <bicycle_speed value="10" />
    <bicycle_drive_distance value="61" />
    <frequency value="93" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="2" sun_altitude_angle="0" sun_azimuth_angle="94" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0056" town="Town05">
  <waypoints>
   <position x="-237.3" y="91.3" z="0.0" />
   <position x="-217.3" y="91.3" z="0.0" />
   <position x="-198.1" y="91.3" z="0.0" />
   <position x="-178.1" y="91.4" z="0.0" />
   <position x="-159.0" y="91.4" z="0.0" />
   <position x="-146.0" y="91.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-233.3" y="91.3" z="0.0" yaw="0.1" />
    <other_actor_location x="-191.6" y="65.3" z="0.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="80" fog_density="2" sun_altitude_angle="19" sun_azimuth_angle="261" precipitation_deposits="83" wetness="83" wind_intensity="59" />
  </weathers>
 </route>
 <route id="train-0-0057" town="Town12">
  <waypoints>
   <position x="1317.6" y="4575.3" z="369.7" />
   <position x="1297.9" y="4572.0" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1268.0" y="4570.5" z="369.5" />
   <position x="1248.2" y="4567.3" z="369.4" />
   <position x="1227.9" y="4566.9" z="369.4" />
   <position x="1207.9" y="4570.3" z="369.5" />
   <position x="1188.7" y="4576.4" z="369.5" />
   <position x="1170.3" y="4584.4" z="369.4" />
   <position x="1152.4" y="4592.4" z="369.3" />
   <position x="1136.9" y="4599.4" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1310.7" y="4574.1" z="369.6" yaw="189.2" />
    <start_actor_flow x="1336.9" y="4581.7" z="369.7" />
    <end_actor_flow x="1133.1" y="4548.6" z="368.2" />
    <flow_speed value="15" />
    <source_dist_interval from="18" to="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="8" sun_altitude_angle="37" sun_azimuth_angle="209" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0058" town="Town12">
  <waypoints>
   <position x="1320.6" y="4575.7" z="369.7" />
   <position x="1300.9" y="4572.5" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1270.9" y="4571.0" z="369.5" />
   <position x="1251.2" y="4567.7" z="369.4" />
   <position x="1230.9" y="4566.7" z="369.4" />
   <position x="1210.9" y="4569.6" z="369.5" />
   <position x="1191.5" y="4575.4" z="369.5" />
   <position x="1173.0" y="4583.2" z="369.4" />
   <position x="1155.1" y="4591.2" z="369.3" />
   <position x="1132.3" y="4601.4" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="1313.7" y="4574.6" z="369.7" yaw="189.2" />
    <start_actor_flow x="1339.8" y="4582.2" z="369.7" />
    <end_actor_flow x="1128.2" y="4547.8" z="368.2" />
    <flow_speed value="17" />
    <source_dist_interval from="43" to="98" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="44" fog_density="6" sun_altitude_angle="-68" sun_azimuth_angle="102" precipitation_deposits="84" wetness="84" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-0-0059" town="Town12">
  <waypoints>
   <position x="1197.4" y="6043.8" z="366.0" />
   <position x="1178.1" y="6049.5" z="365.8" />
   <position x="1159.1" y="6054.7" z="365.6" />
   <position x="1139.7" y="6058.5" z="365.4" />
   <position x="1119.9" y="6060.8" z="365.2" />
   <position x="1100.1" y="6061.6" z="365.0" />
   <position x="1085.7" y="6061.7" z="364.9" />
   <position x="1075.8" y="6065.3" z="364.8" />
   <position x="1071.8" y="6065.3" z="364.8" />
   <position x="1051.8" y="6065.4" z="364.6" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="1194.5" y="6044.6" z="366.0" yaw="165.2" />
    <start_actor_flow x="1184.7" y="6064.7" z="365.6" />
    <end_actor_flow x="1075.8" y="6065.3" z="364.8" />
    <flow_speed value="16" />
    <source_dist_interval from="53" to="95" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="7" sun_altitude_angle="47" sun_azimuth_angle="122" precipitation_deposits="74" wetness="74" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-0-0060" town="Town10HD">
  <waypoints>
   <position x="-5.8" y="-61.1" z="0.0" />
   <position x="13.4" y="-60.9" z="0.0" />
   <position x="33.4" y="-60.9" z="0.0" />
   <position x="53.4" y="-60.9" z="0.0" />
   <position x="73.0" y="-60.1" z="0.0" />
   <position x="89.9" y="-51.8" z="0.0" />
   <position x="95.8" y="-45.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="4.7" y="-60.9" z="0.0" yaw="360.5" />
    <direction value="right" />
    <distance value="57" />
    <offset value="0.18" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="0" sun_altitude_angle="-63" sun_azimuth_angle="222" precipitation_deposits="0" wetness="0" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0061" town="Town12">
  <waypoints>
   <position x="-938.3" y="3110.3" z="363.0" />
   <position x="-932.9" y="3131.3" z="363.0" />
   <position x="-923.8" y="3150.1" z="363.0" />
   <position x="-910.8" y="3167.5" z="363.0" />
   <position x="-894.8" y="3181.9" z="363.0" />
   <position x="-871.1" y="3195.1" z="363.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-938.0" y="3112.5" z="363.0" yaw="79.9" />
    <start_actor_flow x="-951.2" y="3149.6" z="362.7" />
    <end_actor_flow x="-881.9" y="3190.0" z="363.0" />
    <flow_speed value="11" />
    <source_dist_interval from="12" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="7" sun_altitude_angle="42" sun_azimuth_angle="101" precipitation_deposits="0" wetness="0" wind_intensity="58" />
  </weathers>
 </route>
 <route id="train-0-0062" town="Town12">
  <waypoints>
   <position x="3953.1" y="4533.3" z="368.4" />
   <position x="3949.9" y="4553.0" z="368.4" />
   <position x="3946.8" y="4572.7" z="368.4" />
   <position x="3943.7" y="4592.5" z="368.4" />
   <position x="3940.5" y="4612.2" z="368.4" />
   <position x="3937.4" y="4631.8" z="368.4" />
   <position x="3936.2" y="4639.7" z="368.4" />
   <position x="3938.0" y="4650.1" z="368.3" />
   <position x="3936.3" y="4661.0" z="368.3" />
   <position x="3934.3" y="4673.8" z="368.3" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="3952.1" y="4539.2" z="368.4" yaw="99.0" />
    <start_actor_flow x="3966.5" y="4558.1" z="368.6" />
    <end_actor_flow x="3938.0" y="4650.1" z="368.3" />
    <flow_speed value="8" />
    <source_dist_interval from="13" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="7" sun_altitude_angle="0" sun_azimuth_angle="36" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0063" town="Town05">
  <waypoints>
   <position x="-143.5" y="-91.6" z="0.0" />
   <position x="-163.5" y="-91.6" z="0.0" />
   <position x="-183.1" y="-90.6" z="0.0" />
   <position x="-191.6" y="-72.3" z="0.1" />
   <position x="-191.6" y="-52.3" z="0.1" />
   <position x="-191.6" y="-42.3" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-148.5" y="-91.6" z="0.0" yaw="-179.9" />
    <flow_speed value="10" />
    <source_dist_interval from="23" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="99" fog_density="1" sun_altitude_angle="-13" sun_azimuth_angle="240" precipitation_deposits="94" wetness="94" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0064" town="Town12">
  <waypoints>
   <position x="425.3" y="4838.9" z="370.1" />
   <position x="445.3" y="4838.9" z="370.1" />
   <position x="465.1" y="4836.9" z="370.1" />
   <position x="466.6" y="4816.7" z="370.1" />
   <position x="466.6" y="4798.7" z="370.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="432.3" y="4838.9" z="370.1" yaw="0.1" />
    <flow_speed value="11" />
    <source_dist_interval from="18" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="33" precipitation="0" fog_density="7" sun_altitude_angle="39" sun_azimuth_angle="22" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0065" town="Town03">
  <waypoints>
   <position x="-74.6" y="-96.4" z="-0.6" />
   <position x="-74.7" y="-116.4" z="-0.2" />
   <position x="-72.4" y="-134.2" z="0.0" />
   <position x="-55.2" y="-136.0" z="0.0" />
   <position x="-36.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-74.6" y="-103.4" z="-0.4" yaw="269.8" />
    <flow_speed value="11" />
    <source_dist_interval from="24" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="55" fog_density="6" sun_altitude_angle="67" sun_azimuth_angle="18" precipitation_deposits="99" wetness="99" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-0-0066" town="Town07">
  <waypoints>
   <position x="71.7" y="-33.6" z="1.6" />
   <position x="72.9" y="-15.8" z="0.3" />
   <position x="69.8" y="3.5" z="0.0" />
   <position x="81.0" y="17.7" z="0.0" />
   <position x="82.2" y="29.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="73.3" y="-30.3" z="1.3" yaw="70.3" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="12" precipitation="0" fog_density="1" sun_altitude_angle="56" sun_azimuth_angle="178" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0067" town="Town10HD">
  <waypoints>
   <position x="85.0" y="66.4" z="0.0" />
   <position x="65.0" y="66.3" z="0.0" />
   <position x="45.1" y="66.3" z="0.0" />
   <position x="25.1" y="66.3" z="0.0" />
   <position x="2.1" y="66.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="80.0" y="66.4" z="0.0" yaw="-179.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="-58" sun_azimuth_angle="345" precipitation_deposits="91" wetness="91" wind_intensity="58" />
  </weathers>
 </route>
 <route id="train-0-0068" town="Town10HD">
  <waypoints>
   <position x="108.7" y="-33.8" z="0.0" />
   <position x="98.1" y="-53.6" z="0.0" />
   <position x="79.2" y="-65.7" z="0.0" />
   <position x="57.8" y="-67.9" z="0.0" />
   <position x="37.8" y="-67.9" z="0.0" />
   <position x="17.8" y="-67.9" z="0.0" />
   <position x="9.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="105.2" y="-43.4" z="0.0" yaw="-116.8" />
    <direction value="right" />
    <distance value="39" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="0" fog_density="59" sun_altitude_angle="88" sun_azimuth_angle="356" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0069" town="Town07">
  <waypoints>
   <position x="-198.3" y="-227.2" z="0.0" />
   <position x="-190.0" y="-242.3" z="0.0" />
   <position x="-172.4" y="-244.9" z="0.3" />
   <position x="-152.8" y="-241.6" z="2.1" />
   <position x="-135.9" y="-232.7" z="3.8" />
   <position x="-120.9" y="-214.3" z="5.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-195.8" y="-236.9" z="0.0" yaw="-57.5" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="67" to="196" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="69" fog_density="59" sun_altitude_angle="8" sun_azimuth_angle="97" precipitation_deposits="78" wetness="78" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-0-0070" town="Town12">
  <waypoints>
   <position x="983.6" y="5381.9" z="371.4" />
   <position x="983.6" y="5401.9" z="371.3" />
   <position x="983.5" y="5421.9" z="371.3" />
   <position x="983.5" y="5441.9" z="371.2" />
   <position x="983.4" y="5462.9" z="371.1" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="983.6" y="5392.9" z="371.4" yaw="90.1" />
    <direction value="right" />
    <distance value="48" />
    <crossing_angle value="8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="46" fog_density="8" sun_altitude_angle="47" sun_azimuth_angle="285" precipitation_deposits="53" wetness="53" wind_intensity="17" />
  </weathers>
 </route>
 <route id="train-0-0071" town="Town12">
  <waypoints>
   <position x="984.0" y="5134.4" z="371.6" />
   <position x="984.0" y="5154.4" z="371.6" />
   <position x="984.0" y="5174.4" z="371.6" />
   <position x="983.9" y="5194.4" z="371.6" />
   <position x="983.9" y="5214.4" z="371.6" />
   <position x="983.9" y="5228.4" z="371.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="984.0" y="5147.4" z="371.6" yaw="90.1" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="96" sun_altitude_angle="19" sun_azimuth_angle="194" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="train-0-0072" town="Town12">
  <waypoints>
   <position x="1361.9" y="5200.5" z="370.7" />
   <position x="1361.9" y="5220.5" z="370.7" />
   <position x="1362.0" y="5240.5" z="370.7" />
   <position x="1362.0" y="5260.5" z="370.6" />
   <position x="1362.1" y="5273.5" z="370.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="1361.9" y="5200.5" z="370.7" yaw="89.8" />
    <direction value="right" />
    <front_vehicle_distance value="11" />
    <behind_vehicle_distance value="8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="42" fog_density="93" sun_altitude_angle="76" sun_azimuth_angle="6" precipitation_deposits="86" wetness="86" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-0-0073" town="Town06">
  <waypoints>
   <position x="-10.4" y="198.5" z="0.0" />
   <position x="-10.1" y="218.6" z="0.0" />
   <position x="-9.8" y="237.8" z="0.0" />
   <position x="-9.5" y="257.8" z="0.0" />
   <position x="-9.2" y="277.3" z="0.0" />
   <position x="-9.0" y="291.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="-10.4" y="201.5" z="0.0" yaw="89.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="8" sun_altitude_angle="34" sun_azimuth_angle="15" precipitation_deposits="0" wetness="0" wind_intensity="79" />
  </weathers>
 </route>
 <route id="train-0-0074" town="Town10HD">
  <waypoints>
   <position x="104.7" y="-44.4" z="0.0" />
   <position x="89.4" y="-60.8" z="0.0" />
   <position x="81.4" y="-64.9" z="0.0" />
   <position x="74.1" y="-63.5" z="0.0" />
   <position x="62.8" y="-64.4" z="0.0" />
   <position x="42.8" y="-64.4" z="0.0" />
   <position x="37.8" y="-64.4" z="0.0" />
   <position x="27.8" y="-67.9" z="0.0" />
   <position x="13.8" y="-67.9" z="0.0" />
   <position x="-4.5" y="-68.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="104.7" y="-44.4" z="0.0" yaw="-118.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="3" sun_altitude_angle="73" sun_azimuth_angle="11" precipitation_deposits="0" wetness="0" wind_intensity="87" />
  </weathers>
 </route>
 <route id="train-0-0075" town="Town12">
  <waypoints>
   <position x="929.0" y="3617.3" z="370.9" />
   <position x="932.1" y="3597.6" z="370.9" />
   <position x="927.6" y="3578.5" z="370.9" />
   <position x="908.7" y="3574.2" z="371.1" />
   <position x="892.9" y="3571.7" z="371.2" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="929.8" y="3612.4" z="370.9" yaw="279.1" />
    <flow_speed value="9" />
    <source_dist_interval from="24" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="6" sun_altitude_angle="-28" sun_azimuth_angle="111" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0076" town="Town01">
  <waypoints>
   <position x="88.4" y="93.2" z="0.0" />
   <position x="88.4" y="113.2" z="0.0" />
   <position x="95.0" y="132.5" z="0.0" />
   <position x="115.4" y="133.4" z="0.0" />
   <position x="130.4" y="133.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="88.4" y="97.2" z="0.0" yaw="90.0" />
    <flow_speed value="10" />
    <source_dist_interval from="21" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="40" fog_density="4" sun_altitude_angle="75" sun_azimuth_angle="352" precipitation_deposits="47" wetness="47" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0077" town="Town12">
  <waypoints>
   <position x="2400.2" y="5542.5" z="370.1" />
   <position x="2400.3" y="5562.5" z="370.1" />
   <position x="2393.2" y="5574.8" z="370.1" />
   <position x="2373.2" y="5574.8" z="370.1" />
   <position x="2367.2" y="5574.8" z="370.1" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="2400.2" y="5547.5" z="370.1" yaw="89.7" />
    <flow_speed value="11" />
    <source_dist_interval from="19" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="62" fog_density="93" sun_altitude_angle="78" sun_azimuth_angle="166" precipitation_deposits="89" wetness="89" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-0-0078" town="Town06">
  <waypoints>
   <position x="-367.1" y="110.8" z="0.0" />
   <position x="-366.8" y="130.8" z="0.0" />
   <position x="-366.5" y="150.8" z="0.0" />
   <position x="-366.2" y="170.8" z="0.0" />
   <position x="-365.9" y="190.8" z="0.0" />
   <position x="-364.9" y="210.4" z="0.0" />
   <position x="-356.8" y="227.7" z="0.0" />
   <position x="-341.9" y="239.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="-367.0" y="121.8" z="0.0" yaw="89.1" />
    <direction value="left" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="6" sun_altitude_angle="77" sun_azimuth_angle="157" precipitation_deposits="0" wetness="0" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0079" town="Town05">
  <waypoints>
   <position x="-141.5" y="-95.1" z="0.0" />
   <position x="-161.5" y="-95.1" z="0.0" />
   <position x="-180.5" y="-95.2" z="0.0" />
   <position x="-200.5" y="-95.2" z="0.0" />
   <position x="-220.5" y="-95.2" z="0.0" />
   <position x="-233.5" y="-95.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-144.5" y="-95.1" z="0.0" yaw="-179.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="45" fog_density="4" sun_altitude_angle="-24" sun_azimuth_angle="349" precipitation_deposits="86" wetness="86" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0080" town="Town07">
  <waypoints>
   <position x="-99.4" y="24.7" z="0.0" />
   <position x="-98.9" y="5.9" z="0.0" />
   <position x="-83.9" y="1.0" z="0.0" />
   <position x="-62.9" y="0.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-99.4" y="21.7" z="0.0" yaw="270.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="8" sun_altitude_angle="33" sun_azimuth_angle="86" precipitation_deposits="0" wetness="0" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-0-0081" town="Town07">
  <waypoints>
   <position x="-201.6" y="-61.5" z="0.0" />
   <position x="-201.7" y="-41.9" z="0.0" />
   <position x="-184.4" y="-33.7" z="0.0" />
   <position x="-164.4" y="-33.6" z="0.2" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-201.6" y="-58.5" z="0.0" yaw="90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="64" fog_density="7" sun_altitude_angle="2" sun_azimuth_angle="82" precipitation_deposits="83" wetness="83" wind_intensity="92" />
  </weathers>
 </route>
 <route id="train-0-0082" town="Town03">
  <waypoints>
   <position x="-88.4" y="-24.9" z="-0.2" />
   <position x="-88.4" y="-5.5" z="0.0" />
   <position x="-95.6" y="11.3" z="0.0" />
   <position x="-109.4" y="25.3" z="0.0" />
   <position x="-123.5" y="39.5" z="0.0" />
   <position x="-127.7" y="43.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="-88.4" y="-21.9" z="-0.2" yaw="89.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="5" sun_altitude_angle="19" sun_azimuth_angle="238" precipitation_deposits="0" wetness="0" wind_intensity="71" snow="99" />
  </weathers>
 </route>
 <route id="train-0-0083" town="Town05">
  <waypoints>
   <position x="1.7" y="91.6" z="0.0" />
   <position x="21.8" y="91.0" z="0.0" />
   <position x="31.6" y="73.2" z="0.0" />
   <position x="31.6" y="53.2" z="0.0" />
   <position x="31.6" y="46.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="5.7" y="91.6" z="0.0" yaw="0.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="51" fog_density="4" sun_altitude_angle="47" sun_azimuth_angle="231" precipitation_deposits="71" wetness="71" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-0-0084" town="Town12">
  <waypoints>
   <position x="3397.3" y="5060.3" z="367.7" />
   <position x="3393.9" y="5080.0" z="367.8" />
   <position x="3390.5" y="5099.7" z="367.8" />
   <position x="3387.1" y="5119.4" z="367.9" />
   <position x="3383.8" y="5138.8" z="367.9" />
   <position x="3398.3" y="5155.1" z="367.9" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="3395.3" y="5072.1" z="367.8" yaw="99.8" />
    <direction value="right" />
    <distance value="41" />
    <frequency from="31" to="91" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="34" fog_density="1" sun_altitude_angle="35" sun_azimuth_angle="91" precipitation_deposits="53" wetness="53" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0085" town="Town07">
  <waypoints>
   <position x="-115.8" y="-36.3" z="0.0" />
   <position x="-135.8" y="-36.4" z="0.1" />
   <position x="-148.7" y="-43.3" z="0.2" />
   <position x="-148.4" y="-63.3" z="0.1" />
   <position x="-148.3" y="-72.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="-122.8" y="-36.3" z="0.0" yaw="180.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="48" fog_density="9" sun_altitude_angle="-23" sun_azimuth_angle="337" precipitation_deposits="49" wetness="49" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-0-0086" town="Town06">
  <waypoints>
   <position x="13.0" y="289.9" z="0.0" />
   <position x="12.7" y="269.9" z="0.0" />
   <position x="14.7" y="253.1" z="0.0" />
   <position x="32.4" y="251.5" z="0.0" />
   <position x="51.4" y="251.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="12.9" y="285.9" z="0.0" yaw="-90.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="52" fog_density="10" sun_altitude_angle="89" sun_azimuth_angle="312" precipitation_deposits="90" wetness="90" wind_intensity="71" />
  </weathers>
 </route>
 <route id="train-0-0087" town="Town05">
  <waypoints>
   <position x="83.4" y="-190.3" z="0.0" />
   <position x="103.1" y="-190.3" z="0.0" />
   <position x="121.2" y="-187.9" z="0.0" />
   <position x="138.4" y="-182.0" z="0.0" />
   <position x="154.2" y="-172.8" z="0.0" />
   <position x="167.8" y="-160.7" z="0.0" />
   <position x="175.8" y="-150.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="95.4" y="-190.4" z="0.0" yaw="359.8" />
    <direction value="right" />
    <distance value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="0" fog_density="93" sun_altitude_angle="58" sun_azimuth_angle="257" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-0-0088" town="Town10HD">
  <waypoints>
   <position x="18.4" y="-57.4" z="0.0" />
   <position x="38.4" y="-57.4" z="0.0" />
   <position x="58.4" y="-57.4" z="0.0" />
   <position x="76.5" y="-55.6" z="0.0" />
   <position x="90.8" y="-46.1" z="0.0" />
   <position x="98.6" y="-30.8" z="0.0" />
   <position x="99.5" y="-22.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="31.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="44" />
    <speed value="50" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="5" sun_altitude_angle="73" sun_azimuth_angle="325" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-0-0089" town="Town05">
  <waypoints>
   <position x="-268.6" y="-29.2" z="0.0" />
   <position x="-268.4" y="-49.2" z="0.0" />
   <position x="-266.1" y="-68.2" z="0.0" />
   <position x="-254.2" y="-82.6" z="0.0" />
   <position x="-236.3" y="-88.2" z="0.0" />
   <position x="-216.4" y="-88.2" z="0.0" />
   <position x="-206.4" y="-88.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="-268.5" y="-40.2" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="50" to="144" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="7" sun_altitude_angle="55" sun_azimuth_angle="98" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-0-0090" town="Town05">
  <waypoints>
   <position x="-10.3" y="95.1" z="0.0" />
   <position x="9.7" y="95.1" z="0.0" />
   <position x="24.4" y="100.4" z="0.0" />
   <position x="24.6" y="119.8" z="0.0" />
   <position x="24.6" y="128.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-5.3" y="95.1" z="0.0" yaw="0.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="1" sun_altitude_angle="40" sun_azimuth_angle="33" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0091" town="Town12">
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
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="944.6" y="3540.5" z="370.8" yaw="279.1" />
    <direction value="right" />
    <distance value="48" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="63" fog_density="56" sun_altitude_angle="83" sun_azimuth_angle="91" precipitation_deposits="94" wetness="94" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0092" town="Town05">
  <waypoints>
   <position x="-268.7" y="-13.2" z="0.0" />
   <position x="-268.5" y="-33.2" z="0.0" />
   <position x="-268.4" y="-53.2" z="0.0" />
   <position x="-264.4" y="-71.6" z="0.0" />
   <position x="-251.0" y="-84.6" z="0.0" />
   <position x="-233.4" y="-88.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-268.6" y="-25.2" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="36" />
    <frequency from="49" to="142" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="9" sun_altitude_angle="73" sun_azimuth_angle="227" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0093" town="Town03">
  <waypoints>
   <position x="246.3" y="-25.8" z="0.0" />
   <position x="246.7" y="-45.8" z="0.0" />
   <position x="247.2" y="-65.8" z="0.0" />
   <position x="247.7" y="-85.8" z="0.0" />
   <position x="248.2" y="-105.8" z="0.0" />
   <position x="248.7" y="-125.8" z="0.0" />
   <position x="248.9" y="-136.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="246.5" y="-37.8" z="0.0" yaw="271.4" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="1" sun_altitude_angle="67" sun_azimuth_angle="101" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0094" town="Town07">
  <waypoints>
   <position x="36.1" y="-226.3" z="2.1" />
   <position x="19.5" y="-238.5" z="0.5" />
   <position x="-0.3" y="-237.4" z="0.0" />
   <position x="-3.7" y="-217.6" z="0.0" />
   <position x="-3.8" y="-197.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="31.2" y="-231.8" z="1.5" yaw="-138.6" />
    <start_actor_flow x="-35.6" y="-242.1" z="1.7" />
    <end_actor_flow x="25.3" y="-229.6" z="1.3" />
    <flow_speed value="12" />
    <source_dist_interval from="15" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="5" sun_altitude_angle="59" sun_azimuth_angle="138" precipitation_deposits="0" wetness="0" wind_intensity="68" />
  </weathers>
 </route>
 <route id="train-0-0095" town="Town07">
  <waypoints>
   <position x="-101.3" y="-208.1" z="7.3" />
   <position x="-118.2" y="-216.1" z="6.0" />
   <position x="-130.3" y="-231.8" z="4.2" />
   <position x="-147.4" y="-243.2" z="2.5" />
   <position x="-167.2" y="-247.3" z="0.8" />
   <position x="-175.1" y="-248.6" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-112.1" y="-211.6" z="6.7" yaw="208.9" />
    <direction value="right" />
    <distance value="47" />
    <crossing_angle value="5" />
    <blocker_model value="static.prop.advertisement" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="0" fog_density="45" sun_altitude_angle="18" sun_azimuth_angle="153" precipitation_deposits="0" wetness="0" wind_intensity="69" />
  </weathers>
 </route>
 <route id="train-0-0096" town="Town01">
  <waypoints>
   <position x="112.7" y="2.0" z="0.0" />
   <position x="132.7" y="2.0" z="0.0" />
   <position x="152.0" y="2.0" z="0.0" />
   <position x="171.1" y="2.0" z="0.0" />
   <position x="191.1" y="2.0" z="0.0" />
   <position x="198.1" y="2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="119.7" y="2.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="158.0" y="30.2" z="0.0" />
    <end_actor_flow x="187.1" y="2.0" z="0.0" />
    <flow_speed value="12" />
    <source_dist_interval from="25" to="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="3" sun_altitude_angle="-13" sun_azimuth_angle="220" precipitation_deposits="0" wetness="0" wind_intensity="23" />
  </weathers>
 </route>
 <route id="train-0-0097" town="Town01">
  <waypoints>
   <position x="139.4" y="199.1" z="0.0" />
   <position x="159.4" y="199.1" z="0.0" />
   <position x="179.4" y="199.1" z="0.0" />
   <position x="199.4" y="199.1" z="0.0" />
   <position x="219.4" y="199.2" z="0.0" />
   <position x="234.4" y="199.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="156.4" y="199.1" z="0.0" yaw="0.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="5" sun_altitude_angle="35" sun_azimuth_angle="45" precipitation_deposits="0" wetness="0" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-0-0098" town="Town05">
  <waypoints>
   <position x="210.7" y="45.1" z="0.0" />
   <position x="210.9" y="25.1" z="0.0" />
   <position x="211.0" y="5.7" z="0.0" />
   <position x="210.7" y="-14.3" z="0.0" />
   <position x="210.5" y="-34.3" z="0.0" />
   <position x="210.2" y="-54.3" z="0.0" />
   <position x="210.1" y="-63.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="210.8" y="35.1" z="0.0" yaw="-89.3" />
    <direction value="right" />
    <distance value="39" />
    <bicycle_speed value="12" />
    <bicycle_drive_distance value="76" />
    <speed value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="40" fog_density="2" sun_altitude_angle="53" sun_azimuth_angle="296" precipitation_deposits="56" wetness="56" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0099" town="Town10HD">
  <waypoints>
   <position x="28.4" y="-60.9" z="0.0" />
   <position x="48.4" y="-60.9" z="0.0" />
   <position x="68.3" y="-60.8" z="0.0" />
   <position x="86.1" y="-54.6" z="0.0" />
   <position x="98.8" y="-40.6" z="0.0" />
   <position x="103.0" y="-22.7" z="0.0" />
   <position x="102.9" y="-5.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="38.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="41" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="50" />
    <frequency value="89" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="0" sun_altitude_angle="1" sun_azimuth_angle="305" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="train-0-0100" town="Town05">
  <waypoints>
   <position x="-191.6" y="33.3" z="0.1" />
   <position x="-191.6" y="53.3" z="0.1" />
   <position x="-191.6" y="73.2" z="0.1" />
   <position x="-191.5" y="93.2" z="0.1" />
   <position x="-191.5" y="113.1" z="0.1" />
   <position x="-187.1" y="134.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-191.6" y="38.3" z="0.1" yaw="90.0" />
    <other_actor_location x="-166.8" y="87.9" z="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="43" fog_density="79" sun_altitude_angle="11" sun_azimuth_angle="266" precipitation_deposits="87" wetness="87" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0101" town="Town12">
  <waypoints>
   <position x="1315.7" y="4574.9" z="369.7" />
   <position x="1295.9" y="4571.7" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1266.0" y="4570.2" z="369.5" />
   <position x="1246.1" y="4567.1" z="369.4" />
   <position x="1225.8" y="4567.1" z="369.4" />
   <position x="1206.0" y="4570.9" z="369.5" />
   <position x="1186.8" y="4577.2" z="369.5" />
   <position x="1168.4" y="4585.3" z="369.4" />
   <position x="1150.6" y="4593.3" z="369.3" />
   <position x="1135.1" y="4600.2" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1313.7" y="4574.6" z="369.7" yaw="189.2" />
    <start_actor_flow x="1334.9" y="4581.4" z="369.7" />
    <end_actor_flow x="1131.2" y="4548.3" z="368.2" />
    <flow_speed value="13" />
    <source_dist_interval from="26" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="56" fog_density="6" sun_altitude_angle="6" sun_azimuth_angle="334" precipitation_deposits="98" wetness="98" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0102" town="Town06">
  <waypoints>
   <position x="417.1" y="141.1" z="0.0" />
   <position x="437.1" y="141.2" z="0.0" />
   <position x="439.1" y="141.2" z="0.0" />
   <position x="450.1" y="137.8" z="0.0" />
   <position x="466.3" y="137.1" z="0.0" />
   <position x="484.1" y="130.1" z="0.0" />
   <position x="497.6" y="117.4" z="0.0" />
   <position x="506.3" y="99.9" z="0.0" />
   <position x="509.7" y="92.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="419.1" y="141.1" z="0.0" yaw="0.2" />
    <start_actor_flow x="397.1" y="137.6" z="0.0" />
    <end_actor_flow x="535.3" y="138.1" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="53" to="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="0" fog_density="58" sun_altitude_angle="45" sun_azimuth_angle="17" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="train-0-0103" town="Town06">
  <waypoints>
   <position x="160.8" y="186.5" z="0.0" />
   <position x="175.0" y="172.7" z="0.0" />
   <position x="190.7" y="162.2" z="0.0" />
   <position x="209.0" y="155.6" z="0.0" />
   <position x="228.5" y="152.4" z="0.0" />
   <position x="248.2" y="151.0" z="0.0" />
   <position x="267.1" y="151.0" z="0.0" />
   <position x="285.1" y="151.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="162.9" y="184.4" z="0.0" yaw="-46.7" />
    <start_actor_flow x="161.9" y="150.6" z="0.0" />
    <end_actor_flow x="272.1" y="151.0" z="0.0" />
    <flow_speed value="17" />
    <source_dist_interval from="46" to="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="8" sun_altitude_angle="34" sun_azimuth_angle="199" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0104" town="Town10HD">
  <waypoints>
   <position x="-26.8" y="-61.3" z="0.0" />
   <position x="-6.8" y="-61.1" z="0.0" />
   <position x="12.4" y="-60.9" z="0.0" />
   <position x="32.4" y="-60.9" z="0.0" />
   <position x="52.4" y="-60.9" z="0.0" />
   <position x="72.1" y="-60.3" z="0.0" />
   <position x="90.7" y="-51.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-14.8" y="-61.1" z="0.0" yaw="0.6" />
    <direction value="right" />
    <distance value="50" />
    <offset value="0.40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="97" sun_altitude_angle="-90" sun_azimuth_angle="82" precipitation_deposits="0" wetness="0" wind_intensity="59" />
  </weathers>
 </route>
 <route id="train-0-0105" town="Town12">
  <waypoints>
   <position x="-2546.8" y="4397.5" z="366.4" />
   <position x="-2534.9" y="4381.1" z="366.5" />
   <position x="-2525.7" y="4364.2" z="366.4" />
   <position x="-2518.6" y="4345.3" z="366.3" />
   <position x="-2514.2" y="4325.6" z="366.1" />
   <position x="-2512.1" y="4305.9" z="365.8" />
   <position x="-2510.1" y="4286.0" z="365.6" />
   <position x="-2509.4" y="4280.1" z="365.5" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-2542.4" y="4392.0" z="366.4" yaw="-52.7" />
    <start_actor_flow x="-2517.2" y="4391.7" z="366.8" />
    <end_actor_flow x="-2511.0" y="4295.0" z="365.7" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="9" sun_altitude_angle="79" sun_azimuth_angle="11" precipitation_deposits="0" wetness="0" wind_intensity="98" />
  </weathers>
 </route>
 <route id="train-0-0106" town="Town05">
  <waypoints>
   <position x="-179.7" y="132.9" z="0.1" />
   <position x="-184.5" y="117.2" z="0.1" />
   <position x="-184.5" y="98.1" z="0.1" />
   <position x="-184.5" y="78.1" z="0.1" />
   <position x="-184.6" y="58.2" z="0.1" />
   <position x="-184.6" y="46.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-182.8" y="127.0" z="0.1" yaw="249.2" />
    <start_actor_flow x="-154.8" y="84.4" z="0.0" />
    <end_actor_flow x="-184.6" y="54.2" z="0.1" />
    <flow_speed value="10" />
    <source_dist_interval from="15" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="2" sun_altitude_angle="72" sun_azimuth_angle="74" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0107" town="Town03">
  <waypoints>
   <position x="-83.3" y="-179.2" z="0.0" />
   <position x="-84.7" y="-158.6" z="0.0" />
   <position x="-79.7" y="-139.2" z="0.0" />
   <position x="-60.2" y="-136.1" z="0.0" />
   <position x="-36.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-83.7" y="-175.7" z="0.0" yaw="-265.8" />
    <flow_speed value="9" />
    <source_dist_interval from="23" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="57" fog_density="6" sun_altitude_angle="68" sun_azimuth_angle="239" precipitation_deposits="55" wetness="55" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0108" town="Town07">
  <waypoints>
   <position x="-149.2" y="0.4" z="0.3" />
   <position x="-148.9" y="-19.6" z="0.3" />
   <position x="-157.6" y="-36.6" z="0.2" />
   <position x="-176.8" y="-36.8" z="0.1" />
   <position x="-189.8" y="-36.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-149.1" y="-6.6" z="0.3" yaw="270.7" />
    <flow_speed value="11" />
    <source_dist_interval from="17" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="0" sun_altitude_angle="35" sun_azimuth_angle="344" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0109" town="Town05">
  <waypoints>
   <position x="63.4" y="5.3" z="0.0" />
   <position x="83.4" y="5.4" z="0.0" />
   <position x="96.2" y="12.1" z="0.0" />
   <position x="96.0" y="31.9" z="0.0" />
   <position x="95.9" y="39.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="67.4" y="5.4" z="0.0" yaw="0.3" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="38" fog_density="51" sun_altitude_angle="-41" sun_azimuth_angle="112" precipitation_deposits="62" wetness="62" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-0-0110" town="Town07">
  <waypoints>
   <position x="-0.3" y="-197.4" z="0.0" />
   <position x="-0.2" y="-217.4" z="0.0" />
   <position x="-2.9" y="-237.1" z="-0.1" />
   <position x="-21.6" y="-245.1" z="0.6" />
   <position x="-41.9" y="-247.2" z="2.2" />
   <position x="-48.0" y="-245.8" z="2.7" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="-0.3" y="-201.4" z="0.0" yaw="270.5" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="60" fog_density="4" sun_altitude_angle="34" sun_azimuth_angle="295" precipitation_deposits="81" wetness="81" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-0-0111" town="Town03">
  <waypoints>
   <position x="-74.6" y="-96.4" z="-0.6" />
   <position x="-74.7" y="-116.4" z="-0.2" />
   <position x="-72.4" y="-134.2" z="0.0" />
   <position x="-55.2" y="-136.0" z="0.0" />
   <position x="-35.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-74.6" y="-103.4" z="-0.4" yaw="269.8" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="6" sun_altitude_angle="32" sun_azimuth_angle="16" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0112" town="Town12">
  <waypoints>
   <position x="3682.1" y="5536.3" z="367.9" />
   <position x="3665.7" y="5548.0" z="368.0" />
   <position x="3650.2" y="5560.8" z="368.1" />
   <position x="3635.8" y="5574.8" z="368.3" />
   <position x="3622.4" y="5589.8" z="368.6" />
   <position x="3610.1" y="5605.8" z="368.8" />
   <position x="3606.1" y="5611.6" z="368.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="3672.1" y="5543.1" z="367.9" yaw="144.0" />
    <direction value="left" />
    <distance value="46" />
    <speed value="52" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="8" sun_altitude_angle="-87" sun_azimuth_angle="157" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="train-0-0113" town="Town07">
  <waypoints>
   <position x="76.7" y="-17.2" z="0.4" />
   <position x="72.9" y="-37.6" z="1.8" />
   <position x="60.9" y="-52.8" z="3.5" />
   <position x="59.7" y="-71.6" z="5.1" />
   <position x="62.9" y="-91.3" z="6.7" />
   <position x="66.7" y="-110.9" z="8.4" />
   <position x="66.5" y="-126.5" z="9.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="77.0" y="-28.9" z="1.1" yaw="-103.3" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="68" to="117" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="3" sun_altitude_angle="9" sun_azimuth_angle="229" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="train-0-0114" town="Town12">
  <waypoints>
   <position x="355.2" y="4002.6" z="368.7" />
   <position x="355.3" y="4022.6" z="368.9" />
   <position x="355.4" y="4042.6" z="369.1" />
   <position x="355.5" y="4062.6" z="369.3" />
   <position x="356.6" y="4082.2" z="369.5" />
   <position x="367.0" y="4086.0" z="369.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="355.3" y="4012.6" z="368.8" yaw="89.8" />
    <direction value="right" />
    <distance value="41" />
    <crossing_angle value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="68" fog_density="92" sun_altitude_angle="70" sun_azimuth_angle="281" precipitation_deposits="76" wetness="76" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0115" town="Town12">
  <waypoints>
   <position x="-710.9" y="3661.0" z="365.6" />
   <position x="-710.9" y="3641.0" z="365.2" />
   <position x="-710.9" y="3621.0" z="364.7" />
   <position x="-710.9" y="3601.0" z="364.3" />
   <position x="-710.9" y="3581.0" z="363.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="-710.9" y="3648.0" z="365.3" yaw="-90.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="3" sun_altitude_angle="32" sun_azimuth_angle="47" precipitation_deposits="53" wetness="53" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0116" town="Town12">
  <waypoints>
   <position x="1842.2" y="4458.7" z="362.3" />
   <position x="1838.8" y="4478.4" z="362.5" />
   <position x="1835.4" y="4498.1" z="362.8" />
   <position x="1831.9" y="4517.8" z="363.1" />
   <position x="1830.1" y="4528.6" z="363.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="1842.2" y="4458.7" z="362.3" yaw="99.9" />
    <direction value="right" />
    <front_vehicle_distance value="9" />
    <behind_vehicle_distance value="10" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="3" sun_altitude_angle="79" sun_azimuth_angle="319" precipitation_deposits="85" wetness="85" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0117" town="Town03">
  <waypoints>
   <position x="149.0" y="-47.8" z="4.7" />
   <position x="148.7" y="-27.8" z="1.2" />
   <position x="146.7" y="-10.2" z="-0.1" />
   <position x="129.6" y="-6.5" z="0.1" />
   <position x="110.6" y="-6.8" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="148.9" y="-43.8" z="3.9" yaw="91.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="6" sun_altitude_angle="12" sun_azimuth_angle="243" precipitation_deposits="0" wetness="0" wind_intensity="98" />
  </weathers>
 </route>
 <route id="train-0-0118" town="Town10HD">
  <waypoints>
   <position x="108.1" y="-36.0" z="0.0" />
   <position x="96.5" y="-55.2" z="0.0" />
   <position x="82.4" y="-64.5" z="0.0" />
   <position x="76.1" y="-63.0" z="0.0" />
   <position x="72.1" y="-63.9" z="0.0" />
   <position x="51.8" y="-64.4" z="0.0" />
   <position x="47.8" y="-64.4" z="0.0" />
   <position x="37.8" y="-67.9" z="0.0" />
   <position x="22.8" y="-67.9" z="0.0" />
   <position x="4.5" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="108.1" y="-36.0" z="0.0" yaw="-106.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="92" fog_density="4" sun_altitude_angle="33" sun_azimuth_angle="26" precipitation_deposits="44" wetness="44" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0119" town="Town01">
  <waypoints>
   <position x="88.4" y="14.2" z="0.0" />
   <position x="88.4" y="34.2" z="0.0" />
   <position x="90.2" y="55.0" z="0.0" />
   <position x="110.4" y="59.5" z="0.0" />
   <position x="130.4" y="59.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="88.4" y="18.2" z="0.0" yaw="90.0" />
    <flow_speed value="10" />
    <source_dist_interval from="15" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="76" fog_density="6" sun_altitude_angle="84" sun_azimuth_angle="329" precipitation_deposits="79" wetness="79" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-0-0120" town="Town06">
  <waypoints>
   <position x="-3.4" y="196.4" z="0.0" />
   <position x="-3.2" y="216.5" z="0.0" />
   <position x="-2.5" y="236.1" z="0.0" />
   <position x="16.2" y="244.5" z="0.0" />
   <position x="35.4" y="244.5" z="0.0" />
   <position x="54.4" y="244.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-3.4" y="199.4" z="0.0" yaw="89.5" />
    <flow_speed value="10" />
    <source_dist_interval from="21" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="8" sun_altitude_angle="62" sun_azimuth_angle="73" precipitation_deposits="0" wetness="0" wind_intensity="73" snow="91" />
  </weathers>
 </route>
 <route id="train-0-0121" town="Town05">
  <waypoints>
   <position x="-173.3" y="6.5" z="0.0" />
   <position x="-153.3" y="6.4" z="0.0" />
   <position x="-135.3" y="7.7" z="0.0" />
   <position x="-131.5" y="23.8" z="0.0" />
   <position x="-131.3" y="45.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-166.3" y="6.5" z="0.0" yaw="359.9" />
    <flow_speed value="10" />
    <source_dist_interval from="18" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="0" sun_altitude_angle="30" sun_azimuth_angle="137" precipitation_deposits="0" wetness="0" wind_intensity="11" snow="50" />
  </weathers>
 </route>
 <route id="train-0-0122" town="Town12">
  <waypoints>
   <position x="17.3" y="3086.5" z="359.2" />
   <position x="-2.7" y="3086.5" z="360.0" />
   <position x="-22.7" y="3086.5" z="360.6" />
   <position x="-42.7" y="3086.6" z="361.2" />
   <position x="-62.7" y="3086.6" z="361.8" />
   <position x="-82.7" y="3086.6" z="362.2" />
   <position x="-102.7" y="3086.6" z="362.6" />
   <position x="-115.7" y="3086.7" z="362.8" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="6.3" y="3086.5" z="359.7" yaw="179.9" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="10" sun_altitude_angle="7" sun_azimuth_angle="33" precipitation_deposits="0" wetness="0" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-0-0123" town="Town03">
  <waypoints>
   <position x="-78.1" y="-71.4" z="-0.9" />
   <position x="-78.1" y="-91.4" z="-0.7" />
   <position x="-78.2" y="-111.4" z="-0.3" />
   <position x="-78.2" y="-130.9" z="0.0" />
   <position x="-78.0" y="-150.9" z="0.0" />
   <position x="-77.0" y="-169.8" z="0.0" />
   <position x="-76.6" y="-176.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-78.1" y="-78.4" z="-0.9" yaw="269.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="0" fog_density="95" sun_altitude_angle="-74" sun_azimuth_angle="284" precipitation_deposits="0" wetness="0" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-0-0124" town="Town12">
  <waypoints>
   <position x="2740.5" y="1508.0" z="348.3" />
   <position x="2760.0" y="1508.0" z="347.7" />
   <position x="2770.3" y="1520.8" z="346.6" />
   <position x="2770.3" y="1540.2" z="345.6" />
   <position x="2770.3" y="1552.2" z="345.1" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="2744.5" y="1507.9" z="348.2" yaw="359.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="75" sun_altitude_angle="33" sun_azimuth_angle="277" precipitation_deposits="0" wetness="0" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0125" town="Town05">
  <waypoints>
   <position x="-272.1" y="-26.1" z="0.0" />
   <position x="-272.2" y="-6.0" z="0.0" />
   <position x="-254.9" y="3.2" z="0.0" />
   <position x="-229.9" y="3.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-272.1" y="-19.2" z="0.0" yaw="90.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="33" fog_density="3" sun_altitude_angle="67" sun_azimuth_angle="30" precipitation_deposits="89" wetness="89" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0126" town="Town07">
  <waypoints>
   <position x="29.6" y="-233.2" z="1.4" />
   <position x="11.1" y="-241.4" z="-0.2" />
   <position x="-3.6" y="-228.6" z="0.0" />
   <position x="-3.7" y="-208.6" z="0.0" />
   <position x="-3.8" y="-197.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="24.1" y="-236.5" z="0.9" yaw="-154.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="3" sun_altitude_angle="60" sun_azimuth_angle="93" precipitation_deposits="89" wetness="89" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0127" town="Town07">
  <waypoints>
   <position x="-0.2" y="-207.4" z="0.0" />
   <position x="-0.1" y="-227.4" z="0.0" />
   <position x="9.9" y="-238.2" z="-0.2" />
   <position x="26.5" y="-231.4" z="1.3" />
   <position x="34.7" y="-222.4" z="2.3" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-0.2" y="-214.4" z="0.0" yaw="270.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="0" fog_density="1" sun_altitude_angle="44" sun_azimuth_angle="239" precipitation_deposits="0" wetness="0" wind_intensity="56" snow="93" />
  </weathers>
 </route>
 <route id="train-0-0128" town="Town12">
  <waypoints>
   <position x="2729.3" y="4824.9" z="366.6" />
   <position x="2726.1" y="4844.7" z="366.8" />
   <position x="2723.0" y="4864.4" z="367.1" />
   <position x="2719.9" y="4884.2" z="367.3" />
   <position x="2716.1" y="4907.9" z="367.6" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="2727.2" y="4837.8" z="366.7" yaw="99.0" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="31" to="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="38" fog_density="9" sun_altitude_angle="87" sun_azimuth_angle="105" precipitation_deposits="69" wetness="69" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0129" town="Town05">
  <waypoints>
   <position x="-232.4" y="-84.7" z="0.0" />
   <position x="-212.4" y="-84.7" z="0.0" />
   <position x="-195.7" y="-81.4" z="0.1" />
   <position x="-195.1" y="-63.3" z="0.1" />
   <position x="-195.1" y="-48.3" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="-229.4" y="-84.7" z="0.0" yaw="0.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="36" fog_density="0" sun_altitude_angle="35" sun_azimuth_angle="296" precipitation_deposits="64" wetness="64" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-0-0130" town="Town12">
  <waypoints>
   <position x="-390.3" y="4048.1" z="371.9" />
   <position x="-390.3" y="4068.1" z="372.2" />
   <position x="-394.5" y="4084.2" z="372.3" />
   <position x="-413.2" y="4085.1" z="372.3" />
   <position x="-424.2" y="4085.2" z="372.3" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-390.3" y="4052.1" z="372.0" yaw="90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="3" sun_altitude_angle="17" sun_azimuth_angle="54" precipitation_deposits="0" wetness="0" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0131" town="Town10HD">
  <waypoints>
   <position x="90.1" y="-56.1" z="0.0" />
   <position x="71.0" y="-64.0" z="0.0" />
   <position x="50.8" y="-64.4" z="0.0" />
   <position x="30.8" y="-64.4" z="0.0" />
   <position x="10.8" y="-64.4" z="0.0" />
   <position x="-8.3" y="-64.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="81.1" y="-61.3" z="0.0" yaw="-157.5" />
    <direction value="right" />
    <distance value="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="2" sun_altitude_angle="-77" sun_azimuth_angle="326" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0132" town="Town12">
  <waypoints>
   <position x="336.3" y="3082.6" z="357.5" />
   <position x="316.3" y="3082.7" z="356.8" />
   <position x="296.3" y="3082.7" z="356.2" />
   <position x="276.3" y="3082.7" z="355.5" />
   <position x="256.3" y="3082.7" z="354.8" />
   <position x="236.3" y="3082.8" z="354.2" />
   <position x="214.3" y="3082.8" z="353.7" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="326.3" y="3082.7" z="357.2" yaw="179.9" />
    <direction value="right" />
    <distance value="37" />
    <speed value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="7" sun_altitude_angle="72" sun_azimuth_angle="301" precipitation_deposits="0" wetness="0" wind_intensity="32" snow="95" />
  </weathers>
 </route>
 <route id="train-0-0133" town="Town05">
  <waypoints>
   <position x="-216.1" y="87.8" z="0.0" />
   <position x="-236.1" y="87.8" z="0.0" />
   <position x="-255.2" y="85.2" z="0.0" />
   <position x="-268.0" y="73.4" z="0.0" />
   <position x="-268.6" y="53.8" z="0.0" />
   <position x="-268.8" y="33.8" z="0.0" />
   <position x="-268.9" y="23.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="-227.1" y="87.8" z="0.0" yaw="-179.9" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="41" to="166" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="91" fog_density="3" sun_altitude_angle="56" sun_azimuth_angle="161" precipitation_deposits="93" wetness="93" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-0-0134" town="Town10HD">
  <waypoints>
   <position x="-45.3" y="-11.8" z="0.0" />
   <position x="-45.2" y="-31.2" z="0.0" />
   <position x="-45.2" y="-50.6" z="0.0" />
   <position x="-60.0" y="-65.1" z="0.0" />
   <position x="-80.5" y="-63.9" z="0.0" />
   <position x="-95.9" y="-55.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-45.3" y="-19.2" z="0.0" yaw="270.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="6" sun_altitude_angle="-75" sun_azimuth_angle="320" precipitation_deposits="0" wetness="0" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0135" town="Town12">
  <waypoints>
   <position x="1471.8" y="3084.9" z="364.4" />
   <position x="1451.8" y="3084.9" z="364.5" />
   <position x="1431.8" y="3084.9" z="364.4" />
   <position x="1411.8" y="3084.9" z="364.1" />
   <position x="1391.8" y="3085.0" z="363.8" />
   <position x="1371.8" y="3085.0" z="363.4" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="1460.8" y="3084.9" z="364.5" yaw="179.9" />
    <direction value="left" />
    <distance value="37" />
    <speed value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="4" sun_altitude_angle="75" sun_azimuth_angle="224" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-0-0136" town="Town01">
  <waypoints>
   <position x="293.6" y="129.5" z="0.0" />
   <position x="273.6" y="129.5" z="0.0" />
   <position x="253.6" y="129.5" z="0.0" />
   <position x="233.6" y="129.5" z="0.0" />
   <position x="213.6" y="129.5" z="0.0" />
   <position x="192.6" y="129.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="280.6" y="129.5" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="44" to="141" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="10" sun_altitude_angle="84" sun_azimuth_angle="66" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0137" town="Town05">
  <waypoints>
   <position x="-84.8" y="194.6" z="7.4" />
   <position x="-104.8" y="194.6" z="8.2" />
   <position x="-124.8" y="194.6" z="8.4" />
   <position x="-144.7" y="194.6" z="8.6" />
   <position x="-163.4" y="192.1" z="8.8" />
   <position x="-181.2" y="185.8" z="9.0" />
   <position x="-188.7" y="181.8" z="9.1" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-96.8" y="194.6" z="8.0" yaw="180.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="7" sun_altitude_angle="15" sun_azimuth_angle="312" precipitation_deposits="0" wetness="0" wind_intensity="75" />
  </weathers>
 </route>
 <route id="train-0-0138" town="Town07">
  <waypoints>
   <position x="37.7" y="-223.6" z="2.3" />
   <position x="22.3" y="-237.3" z="0.7" />
   <position x="2.4" y="-239.6" z="-0.1" />
   <position x="-3.6" y="-220.6" z="0.0" />
   <position x="-3.8" y="-196.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="36.7" y="-225.4" z="2.1" yaw="-122.3" />
    <start_actor_flow x="-35.6" y="-242.1" z="1.7" />
    <end_actor_flow x="25.3" y="-229.6" z="1.3" />
    <flow_speed value="11" />
    <source_dist_interval from="13" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="2" sun_altitude_angle="-47" sun_azimuth_angle="290" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-0-0139" town="Town01">
  <waypoints>
   <position x="272.7" y="195.2" z="0.0" />
   <position x="252.7" y="195.2" z="0.0" />
   <position x="232.7" y="195.2" z="0.0" />
   <position x="212.7" y="195.1" z="0.0" />
   <position x="192.7" y="195.1" z="0.0" />
   <position x="179.7" y="195.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="259.7" y="195.2" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="37" />
    <crossing_angle value="5" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="6" sun_altitude_angle="64" sun_azimuth_angle="245" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-0-0140" town="Town06">
  <waypoints>
   <position x="-10.4" y="197.5" z="0.0" />
   <position x="-10.2" y="217.6" z="0.0" />
   <position x="-9.9" y="236.8" z="0.0" />
   <position x="-9.5" y="256.8" z="0.0" />
   <position x="-9.2" y="276.3" z="0.0" />
   <position x="-8.9" y="295.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-10.4" y="202.5" z="0.0" yaw="89.5" />
    <start_actor_flow x="-40.7" y="250.1" z="0.0" />
    <end_actor_flow x="-9.1" y="282.3" z="0.0" />
    <flow_speed value="16" />
    <source_dist_interval from="19" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="72" sun_altitude_angle="5" sun_azimuth_angle="23" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0141" town="Town07">
  <waypoints>
   <position x="-134.0" y="-235.4" z="3.8" />
   <position x="-152.3" y="-244.8" z="2.1" />
   <position x="-172.2" y="-248.1" z="0.3" />
   <position x="-192.1" y="-244.8" z="0.0" />
   <position x="-201.5" y="-227.0" z="0.0" />
   <position x="-201.5" y="-211.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="-164.3" y="-246.9" z="1.0" yaw="-170.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="49" fog_density="5" sun_altitude_angle="13" sun_azimuth_angle="97" precipitation_deposits="98" wetness="98" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0142" town="Town10HD">
  <waypoints>
   <position x="90.4" y="-60.2" z="0.0" />
   <position x="69.3" y="-67.7" z="0.0" />
   <position x="48.8" y="-67.9" z="0.0" />
   <position x="28.8" y="-67.9" z="0.0" />
   <position x="8.8" y="-67.9" z="0.0" />
   <position x="-10.3" y="-68.1" z="0.0" />
   <position x="-20.3" y="-68.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="78.2" y="-66.0" z="0.0" yaw="-163.3" />
    <direction value="right" />
    <distance value="37" />
    <bicycle_speed value="8" />
    <bicycle_drive_distance value="91" />
    <speed value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="4" sun_altitude_angle="65" sun_azimuth_angle="10" precipitation_deposits="0" wetness="0" wind_intensity="82" snow="54" />
  </weathers>
 </route>
 <route id="train-0-0143" town="Town12">
  <waypoints>
   <position x="1749.9" y="4752.7" z="366.3" />
   <position x="1749.8" y="4772.7" z="366.4" />
   <position x="1749.7" y="4792.7" z="366.6" />
   <position x="1749.7" y="4812.7" z="366.8" />
   <position x="1749.6" y="4832.7" z="367.0" />
   <position x="1749.5" y="4852.7" z="367.2" />
   <position x="1749.5" y="4866.7" z="367.3" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="1749.8" y="4763.7" z="366.4" yaw="90.2" />
    <direction value="right" />
    <distance value="46" />
    <bicycle_speed value="11" />
    <bicycle_drive_distance value="78" />
    <frequency value="99" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="97" fog_density="67" sun_altitude_angle="39" sun_azimuth_angle="156" precipitation_deposits="52" wetness="52" wind_intensity="92" />
  </weathers>
 </route>
 <route id="train-0-0144" town="Town05">
  <waypoints>
   <position x="-195.1" y="37.3" z="0.1" />
   <position x="-195.1" y="57.3" z="0.1" />
   <position x="-195.0" y="77.2" z="0.1" />
   <position x="-195.0" y="97.2" z="0.1" />
   <position x="-195.0" y="117.1" z="0.1" />
   <position x="-190.7" y="135.0" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-195.1" y="41.3" z="0.1" yaw="90.0" />
    <other_actor_location x="-166.8" y="87.9" z="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="9" sun_altitude_angle="64" sun_azimuth_angle="275" precipitation_deposits="0" wetness="0" wind_intensity="66" />
  </weathers>
 </route>
 <route id="train-0-0145" town="Town06">
  <waypoints>
   <position x="32.4" y="241.0" z="0.0" />
   <position x="52.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="81.9" y="237.6" z="0.0" />
   <position x="101.0" y="235.1" z="0.0" />
   <position x="118.6" y="227.1" z="0.0" />
   <position x="134.0" y="215.5" z="0.0" />
   <position x="149.8" y="199.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="35.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="13.1" y="237.7" z="0.0" />
    <end_actor_flow x="164.5" y="237.6" z="0.0" />
    <flow_speed value="12" />
    <source_dist_interval from="26" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="0" fog_density="77" sun_altitude_angle="55" sun_azimuth_angle="356" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-0-0146" town="Town06">
  <waypoints>
   <position x="30.4" y="241.0" z="0.0" />
   <position x="50.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="79.9" y="237.6" z="0.0" />
   <position x="99.1" y="235.6" z="0.0" />
   <position x="116.9" y="228.2" z="0.0" />
   <position x="132.6" y="216.7" z="0.0" />
   <position x="146.6" y="203.0" z="0.0" />
   <position x="151.1" y="197.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="37.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="11.1" y="237.8" z="0.0" />
    <end_actor_flow x="166.5" y="237.6" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="52" to="98" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="0" fog_density="68" sun_altitude_angle="-77" sun_azimuth_angle="243" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0147" town="Town12">
  <waypoints>
   <position x="-2547.4" y="4398.3" z="366.4" />
   <position x="-2535.4" y="4382.0" z="366.5" />
   <position x="-2526.1" y="4365.2" z="366.4" />
   <position x="-2518.9" y="4346.3" z="366.3" />
   <position x="-2514.3" y="4326.6" z="366.1" />
   <position x="-2512.2" y="4306.9" z="365.9" />
   <position x="-2510.1" y="4286.0" z="365.6" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-2546.1" y="4396.7" z="366.4" yaw="-50.3" />
    <start_actor_flow x="-2517.2" y="4391.7" z="366.8" />
    <end_actor_flow x="-2511.0" y="4295.0" z="365.7" />
    <flow_speed value="16" />
    <source_dist_interval from="51" to="95" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="4" sun_altitude_angle="-72" sun_azimuth_angle="2" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-0-0148" town="Town05">
  <waypoints>
   <position x="-272.4" y="30.7" z="0.0" />
   <position x="-272.2" y="50.7" z="0.0" />
   <position x="-271.9" y="70.8" z="0.0" />
   <position x="-259.5" y="87.3" z="0.0" />
   <position x="-239.3" y="91.3" z="0.0" />
   <position x="-218.3" y="91.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-272.3" y="41.7" z="0.0" yaw="89.4" />
    <direction value="right" />
    <distance value="58" />
    <offset value="0.44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="97" fog_density="7" sun_altitude_angle="10" sun_azimuth_angle="304" precipitation_deposits="77" wetness="77" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0149" town="Town06">
  <waypoints>
   <position x="-247.4" y="191.8" z="0.0" />
   <position x="-246.7" y="210.7" z="0.0" />
   <position x="-238.1" y="226.4" z="0.0" />
   <position x="-222.0" y="235.6" z="0.0" />
   <position x="-203.2" y="236.6" z="0.0" />
   <position x="-198.2" y="236.6" z="0.0" />
   <position x="-188.2" y="240.1" z="0.0" />
   <position x="-174.2" y="240.1" z="0.0" />
   <position x="-164.2" y="240.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-247.5" y="194.8" z="0.0" yaw="90.9" />
    <start_actor_flow x="-265.2" y="240.2" z="0.0" />
    <end_actor_flow x="-188.2" y="240.1" z="0.0" />
    <flow_speed value="10" />
    <source_dist_interval from="11" to="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="70" fog_density="0" sun_altitude_angle="53" sun_azimuth_angle="86" precipitation_deposits="87" wetness="87" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-0-0150" town="Town05">
  <waypoints>
   <position x="-191.6" y="35.3" z="0.1" />
   <position x="-191.6" y="55.3" z="0.1" />
   <position x="-191.6" y="75.2" z="0.1" />
   <position x="-191.5" y="95.2" z="0.1" />
   <position x="-191.5" y="115.1" z="0.1" />
   <position x="-184.8" y="137.8" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-191.6" y="41.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-154.8" y="87.9" z="0.0" />
    <end_actor_flow x="-191.0" y="123.4" z="0.1" />
    <flow_speed value="8" />
    <source_dist_interval from="14" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="30" fog_density="1" sun_altitude_angle="7" sun_azimuth_angle="295" precipitation_deposits="56" wetness="56" wind_intensity="13" />
  </weathers>
 </route>
 <route id="train-0-0151" town="Town05">
  <waypoints>
   <position x="141.7" y="-2.0" z="0.0" />
   <position x="121.7" y="-2.1" z="0.0" />
   <position x="102.3" y="3.4" z="0.0" />
   <position x="99.6" y="23.9" z="0.0" />
   <position x="99.4" y="37.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="138.7" y="-2.0" z="0.0" yaw="180.3" />
    <flow_speed value="12" />
    <source_dist_interval from="23" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="6" sun_altitude_angle="70" sun_azimuth_angle="170" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0152" town="Town12">
  <waypoints>
   <position x="-3610.0" y="1660.9" z="344.6" />
   <position x="-3605.7" y="1680.6" z="344.0" />
   <position x="-3591.1" y="1692.1" z="344.3" />
   <position x="-3572.3" y="1685.6" z="345.6" />
   <position x="-3563.8" y="1682.9" z="346.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-3609.3" y="1664.9" z="344.4" yaw="79.4" />
    <flow_speed value="9" />
    <source_dist_interval from="20" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="49" sun_azimuth_angle="284" precipitation_deposits="0" wetness="0" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-0-0153" town="Town07">
  <waypoints>
   <position x="-152.4" y="11.4" z="0.1" />
   <position x="-152.6" y="31.4" z="0.0" />
   <position x="-155.7" y="48.4" z="0.0" />
   <position x="-174.3" y="48.6" z="0.0" />
   <position x="-188.3" y="48.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-152.5" y="18.4" z="0.0" yaw="90.7" />
    <flow_speed value="9" />
    <source_dist_interval from="21" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="86" fog_density="6" sun_altitude_angle="75" sun_azimuth_angle="155" precipitation_deposits="46" wetness="46" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0154" town="Town05">
  <waypoints>
   <position x="-184.6" y="44.2" z="0.1" />
   <position x="-184.6" y="24.2" z="0.1" />
   <position x="-184.6" y="4.3" z="0.1" />
   <position x="-184.6" y="-15.6" z="0.1" />
   <position x="-184.6" y="-40.6" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="-184.6" y="38.2" z="0.1" yaw="-90.0" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="10" sun_altitude_angle="-51" sun_azimuth_angle="134" precipitation_deposits="0" wetness="0" wind_intensity="88" />
  </weathers>
 </route>
 <route id="train-0-0155" town="Town12">
  <waypoints>
   <position x="2887.8" y="2021.8" z="354.1" />
   <position x="2887.9" y="2041.8" z="354.2" />
   <position x="2882.9" y="2057.9" z="354.4" />
   <position x="2864.2" y="2058.6" z="355.2" />
   <position x="2850.2" y="2058.7" z="355.7" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="2887.8" y="2024.8" z="354.1" yaw="89.6" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="2" sun_altitude_angle="-90" sun_azimuth_angle="298" precipitation_deposits="0" wetness="0" wind_intensity="17" />
  </weathers>
 </route>
 <route id="train-0-0156" town="Town10HD">
  <waypoints>
   <position x="85.8" y="-59.0" z="0.0" />
   <position x="65.8" y="-64.4" z="0.0" />
   <position x="45.8" y="-64.4" z="0.0" />
   <position x="25.8" y="-64.4" z="0.0" />
   <position x="6.4" y="-64.4" z="0.0" />
   <position x="-14.3" y="-64.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="77.2" y="-62.7" z="0.0" yaw="-163.3" />
    <direction value="left" />
    <distance value="43" />
    <speed value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="1" sun_altitude_angle="-86" sun_azimuth_angle="25" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0157" town="Town12">
  <waypoints>
   <position x="1173.3" y="5893.6" z="367.9" />
   <position x="1173.3" y="5913.6" z="367.7" />
   <position x="1173.3" y="5933.6" z="367.4" />
   <position x="1173.3" y="5953.6" z="367.0" />
   <position x="1173.3" y="5973.6" z="366.7" />
   <position x="1173.3" y="5993.6" z="366.5" />
   <position x="1173.3" y="5999.6" z="366.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="1173.3" y="5903.6" z="367.8" yaw="90.0" />
    <direction value="right" />
    <distance value="44" />
    <frequency from="32" to="177" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="71" fog_density="10" sun_altitude_angle="64" sun_azimuth_angle="135" precipitation_deposits="61" wetness="61" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0158" town="Town12">
  <waypoints>
   <position x="2014.8" y="4665.2" z="362.7" />
   <position x="2018.0" y="4645.4" z="362.5" />
   <position x="2021.2" y="4625.7" z="362.4" />
   <position x="2024.5" y="4606.0" z="362.2" />
   <position x="2027.6" y="4587.4" z="362.1" />
   <position x="2045.3" y="4584.5" z="362.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="2016.4" y="4655.3" z="362.6" yaw="279.3" />
    <direction value="right" />
    <distance value="46" />
    <crossing_angle value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="9" sun_altitude_angle="81" sun_azimuth_angle="354" precipitation_deposits="0" wetness="0" wind_intensity="87" />
  </weathers>
 </route>
 <route id="train-0-0159" town="Town12">
  <waypoints>
   <position x="3389.1" y="5125.5" z="367.9" />
   <position x="3392.5" y="5105.8" z="367.8" />
   <position x="3395.9" y="5086.1" z="367.8" />
   <position x="3399.3" y="5066.4" z="367.7" />
   <position x="3402.7" y="5046.7" z="367.7" />
   <position x="3392.5" y="5034.6" z="367.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="3391.1" y="5113.7" z="367.8" yaw="279.8" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="77" sun_altitude_angle="73" sun_azimuth_angle="247" precipitation_deposits="0" wetness="0" wind_intensity="17" />
  </weathers>
 </route>
 <route id="train-0-0160" town="Town12">
  <waypoints>
   <position x="3176.6" y="4983.8" z="367.6" />
   <position x="3180.1" y="4964.1" z="367.6" />
   <position x="3183.5" y="4944.4" z="367.5" />
   <position x="3187.0" y="4924.7" z="367.5" />
   <position x="3188.7" y="4914.8" z="367.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="3176.6" y="4983.8" z="367.6" yaw="279.9" />
    <direction value="right" />
    <front_vehicle_distance value="14" />
    <behind_vehicle_distance value="12" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="0" fog_density="73" sun_altitude_angle="-81" sun_azimuth_angle="16" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0161" town="Town10HD">
  <waypoints>
   <position x="-1.6" y="-64.5" z="0.0" />
   <position x="-21.3" y="-64.7" z="0.0" />
   <position x="-41.4" y="-62.6" z="0.0" />
   <position x="-48.6" y="-43.4" z="0.0" />
   <position x="-48.8" y="-23.4" z="0.0" />
   <position x="-48.8" y="-16.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="-8.3" y="-64.6" z="0.0" yaw="180.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="4" sun_altitude_angle="77" sun_azimuth_angle="285" precipitation_deposits="96" wetness="96" wind_intensity="75" />
  </weathers>
 </route>
 <route id="train-0-0162" town="Town05">
  <waypoints>
   <position x="204.5" y="119.9" z="0.0" />
   <position x="206.6" y="99.1" z="0.0" />
   <position x="206.7" y="86.1" z="0.0" />
   <position x="210.3" y="76.1" z="0.0" />
   <position x="210.4" y="70.1" z="0.0" />
   <position x="210.6" y="50.1" z="0.0" />
   <position x="210.7" y="41.1" z="0.0" />
   <position x="207.4" y="30.1" z="0.0" />
   <position x="207.5" y="20.1" z="0.0" />
   <position x="207.4" y="0.6" z="0.0" />
   <position x="207.3" y="-6.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="204.5" y="119.9" z="0.0" yaw="-78.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="91" fog_density="3" sun_altitude_angle="51" sun_azimuth_angle="53" precipitation_deposits="42" wetness="42" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0163" town="Town06">
  <waypoints>
   <position x="-3.4" y="200.4" z="0.0" />
   <position x="-3.1" y="220.5" z="0.0" />
   <position x="-0.2" y="240.2" z="0.0" />
   <position x="20.3" y="244.5" z="0.0" />
   <position x="39.4" y="244.5" z="0.0" />
   <position x="52.4" y="244.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="-3.4" y="203.5" z="0.0" yaw="449.4" />
    <flow_speed value="8" />
    <source_dist_interval from="22" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="50" sun_altitude_angle="10" sun_azimuth_angle="68" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0164" town="Town05">
  <waypoints>
   <position x="-128.4" y="-39.9" z="0.0" />
   <position x="-128.6" y="-19.9" z="0.0" />
   <position x="-123.2" y="-0.8" z="0.0" />
   <position x="-103.4" y="2.8" z="0.0" />
   <position x="-84.4" y="2.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-128.4" y="-34.9" z="0.0" yaw="90.4" />
    <flow_speed value="9" />
    <source_dist_interval from="17" to="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="40" fog_density="9" sun_altitude_angle="75" sun_azimuth_angle="165" precipitation_deposits="50" wetness="50" wind_intensity="55" />
  </weathers>
 </route>
 <route id="train-0-0165" town="Town06">
  <waypoints>
   <position x="-51.7" y="246.7" z="0.0" />
   <position x="-31.7" y="246.6" z="0.0" />
   <position x="-12.5" y="247.0" z="0.0" />
   <position x="-6.0" y="262.0" z="0.0" />
   <position x="-5.7" y="281.2" z="0.0" />
   <position x="-5.5" y="288.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-48.7" y="246.7" z="0.0" yaw="-0.2" />
    <flow_speed value="11" />
    <source_dist_interval from="23" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="0" fog_density="47" sun_altitude_angle="35" sun_azimuth_angle="134" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-0-0166" town="Town03">
  <waypoints>
   <position x="242.8" y="-26.9" z="0.0" />
   <position x="243.3" y="-46.9" z="0.0" />
   <position x="243.7" y="-66.9" z="0.0" />
   <position x="244.2" y="-86.9" z="0.0" />
   <position x="244.7" y="-106.9" z="0.0" />
   <position x="245.2" y="-126.9" z="0.0" />
   <position x="245.2" y="-147.1" z="0.0" />
   <position x="240.8" y="-169.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="243.1" y="-38.9" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="7" sun_altitude_angle="66" sun_azimuth_angle="58" precipitation_deposits="88" wetness="88" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-0-0167" town="Town10HD">
  <waypoints>
   <position x="-41.8" y="-17.2" z="0.0" />
   <position x="-41.7" y="-37.2" z="0.0" />
   <position x="-37.4" y="-53.9" z="0.0" />
   <position x="-20.8" y="-57.7" z="0.0" />
   <position x="3.6" y="-57.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-41.8" y="-24.2" z="0.0" yaw="270.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="0" sun_altitude_angle="48" sun_azimuth_angle="278" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-0-0168" town="Town03">
  <waypoints>
   <position x="236.0" y="-35.7" z="0.0" />
   <position x="235.5" y="-16.1" z="0.0" />
   <position x="229.3" y="-1.7" z="0.0" />
   <position x="210.3" y="-1.8" z="0.0" />
   <position x="195.3" y="-2.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="235.8" y="-29.7" z="0.0" yaw="91.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="1" sun_altitude_angle="16" sun_azimuth_angle="278" precipitation_deposits="0" wetness="0" wind_intensity="27" />
  </weathers>
 </route>
 <route id="train-0-0169" town="Town05">
  <waypoints>
   <position x="-245.4" y="-0.4" z="0.0" />
   <position x="-265.0" y="-0.3" z="0.0" />
   <position x="-272.5" y="18.0" z="0.0" />
   <position x="-272.3" y="37.7" z="0.0" />
   <position x="-272.2" y="44.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-250.4" y="-0.3" z="0.0" yaw="179.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="36" fog_density="7" sun_altitude_angle="40" sun_azimuth_angle="186" precipitation_deposits="80" wetness="80" wind_intensity="65" />
  </weathers>
 </route>
 <route id="train-0-0170" town="Town03">
  <waypoints>
   <position x="154.6" y="-168.8" z="2.1" />
   <position x="155.2" y="-187.5" z="0.0" />
   <position x="169.2" y="-193.9" z="0.0" />
   <position x="193.2" y="-193.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="154.7" y="-175.8" z="0.8" yaw="271.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="49" sun_altitude_angle="-43" sun_azimuth_angle="193" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-0-0171" town="Town10HD">
  <waypoints>
   <position x="-45.2" y="-34.2" z="0.0" />
   <position x="-46.0" y="-53.8" z="0.0" />
   <position x="-63.2" y="-65.2" z="0.0" />
   <position x="-83.5" y="-63.0" z="0.0" />
   <position x="-95.9" y="-55.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-45.2" y="-37.2" z="0.0" yaw="270.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="6" sun_altitude_angle="-72" sun_azimuth_angle="349" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-0-0172" town="Town12">
  <waypoints>
   <position x="1964.6" y="4852.0" z="364.2" />
   <position x="1964.5" y="4832.0" z="364.1" />
   <position x="1964.4" y="4812.0" z="364.0" />
   <position x="1964.4" y="4792.0" z="363.9" />
   <position x="1964.3" y="4772.0" z="363.8" />
   <position x="1964.2" y="4762.0" z="363.7" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1964.6" y="4841.0" z="364.1" yaw="269.8" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="36" to="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="68" fog_density="5" sun_altitude_angle="70" sun_azimuth_angle="101" precipitation_deposits="81" wetness="81" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0173" town="Town07">
  <waypoints>
   <position x="-165.3" y="48.7" z="0.0" />
   <position x="-185.3" y="48.5" z="0.0" />
   <position x="-202.6" y="56.6" z="0.0" />
   <position x="-202.8" y="76.5" z="0.0" />
   <position x="-202.9" y="84.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="-168.3" y="48.7" z="0.0" yaw="-179.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="6" sun_altitude_angle="-29" sun_azimuth_angle="329" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="train-0-0174" town="Town12">
  <waypoints>
   <position x="1470.6" y="4487.1" z="366.8" />
   <position x="1450.9" y="4483.9" z="366.9" />
   <position x="1433.8" y="4478.0" z="367.0" />
   <position x="1435.7" y="4459.6" z="366.7" />
   <position x="1437.4" y="4448.7" z="366.6" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="1464.7" y="4486.1" z="366.8" yaw="189.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="6" sun_altitude_angle="52" sun_azimuth_angle="141" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-0-0175" town="Town12">
  <waypoints>
   <position x="1454.8" y="3081.4" z="364.5" />
   <position x="1434.8" y="3081.4" z="364.4" />
   <position x="1414.8" y="3081.4" z="364.1" />
   <position x="1394.8" y="3081.5" z="363.8" />
   <position x="1374.8" y="3081.5" z="363.5" />
   <position x="1354.8" y="3081.5" z="363.2" />
   <position x="1334.8" y="3081.5" z="363.4" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="1441.8" y="3081.4" z="364.5" yaw="179.9" />
    <direction value="right" />
    <distance value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="47" fog_density="81" sun_altitude_angle="-12" sun_azimuth_angle="295" precipitation_deposits="94" wetness="94" wind_intensity="88" />
  </weathers>
 </route>
 <route id="train-0-0176" town="Town03">
  <waypoints>
   <position x="245.2" y="-125.9" z="0.0" />
   <position x="245.3" y="-146.0" z="0.0" />
   <position x="241.7" y="-166.1" z="0.0" />
   <position x="233.7" y="-184.8" z="0.0" />
   <position x="218.8" y="-199.2" z="0.0" />
   <position x="198.8" y="-204.4" z="0.0" />
   <position x="190.8" y="-204.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="245.5" y="-138.9" z="0.0" yaw="270.6" />
    <direction value="left" />
    <distance value="44" />
    <speed value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="7" sun_altitude_angle="11" sun_azimuth_angle="243" precipitation_deposits="42" wetness="42" wind_intensity="49" />
  </weathers>
 </route>
 <route id="train-0-0177" town="Town01">
  <waypoints>
   <position x="392.3" y="44.8" z="0.0" />
   <position x="392.3" y="64.8" z="0.0" />
   <position x="392.3" y="84.8" z="0.0" />
   <position x="392.3" y="104.9" z="0.0" />
   <position x="392.3" y="124.9" z="0.0" />
   <position x="392.3" y="144.9" z="0.0" />
   <position x="392.3" y="163.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="392.3" y="57.8" z="0.0" yaw="90.1" />
    <direction value="right" />
    <distance value="42" />
    <frequency from="55" to="131" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="6" precipitation="0" fog_density="0" sun_altitude_angle="66" sun_azimuth_angle="329" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0178" town="Town01">
  <waypoints>
   <position x="338.8" y="171.7" z="0.0" />
   <position x="338.8" y="151.7" z="0.0" />
   <position x="334.0" y="131.3" z="0.0" />
   <position x="313.6" y="129.5" z="0.0" />
   <position x="298.6" y="129.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="338.8" y="164.7" z="0.0" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="8" sun_altitude_angle="14" sun_azimuth_angle="128" precipitation_deposits="0" wetness="0" wind_intensity="64" />
  </weathers>
 </route>
 <route id="train-0-0179" town="Town10HD">
  <waypoints>
   <position x="107.8" y="-37.1" z="0.0" />
   <position x="95.7" y="-56.0" z="0.0" />
   <position x="76.0" y="-66.6" z="0.0" />
   <position x="54.8" y="-67.9" z="0.0" />
   <position x="34.8" y="-67.9" z="0.0" />
   <position x="14.8" y="-67.9" z="0.0" />
   <position x="4.5" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="104.1" y="-45.4" z="0.0" yaw="-119.7" />
    <direction value="right" />
    <distance value="44" />
    <speed value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="84" sun_altitude_angle="48" sun_azimuth_angle="138" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="train-0-0180" town="Town12">
  <waypoints>
   <position x="3601.7" y="1975.8" z="348.2" />
   <position x="3601.7" y="1955.8" z="347.7" />
   <position x="3601.7" y="1935.8" z="347.2" />
   <position x="3601.7" y="1915.8" z="346.8" />
   <position x="3601.8" y="1895.8" z="346.4" />
   <position x="3601.8" y="1875.8" z="346.0" />
   <position x="3601.6" y="1855.8" z="345.7" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="3601.7" y="1962.8" z="347.9" yaw="-89.9" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="42" to="153" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="76" fog_density="10" sun_altitude_angle="70" sun_azimuth_angle="84" precipitation_deposits="78" wetness="78" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0181" town="Town12">
  <waypoints>
   <position x="2601.7" y="4790.6" z="366.1" />
   <position x="2621.5" y="4793.8" z="366.1" />
   <position x="2641.2" y="4797.0" z="366.2" />
   <position x="2660.9" y="4800.2" z="366.2" />
   <position x="2680.7" y="4803.4" z="366.3" />
   <position x="2700.4" y="4806.6" z="366.3" />
   <position x="2717.2" y="4809.4" z="366.4" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="2614.6" y="4792.6" z="366.1" yaw="9.3" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="1" sun_altitude_angle="83" sun_azimuth_angle="162" precipitation_deposits="0" wetness="0" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0182" town="Town07">
  <waypoints>
   <position x="37.2" y="-224.5" z="2.2" />
   <position x="21.4" y="-237.7" z="0.7" />
   <position x="1.5" y="-239.0" z="0.0" />
   <position x="-3.6" y="-219.6" z="0.0" />
   <position x="-3.8" y="-196.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="32.7" y="-230.4" z="1.7" yaw="-134.5" />
    <start_actor_flow x="-35.6" y="-242.1" z="1.7" />
    <end_actor_flow x="25.3" y="-229.6" z="1.3" />
    <flow_speed value="9" />
    <source_dist_interval from="9" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="0" fog_density="82" sun_altitude_angle="46" sun_azimuth_angle="175" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0183" town="Town12">
  <waypoints>
   <position x="-288.1" y="4302.6" z="373.5" />
   <position x="-268.1" y="4302.5" z="373.4" />
   <position x="-248.1" y="4302.3" z="373.4" />
   <position x="-228.1" y="4302.2" z="373.3" />
   <position x="-208.1" y="4302.1" z="373.2" />
   <position x="-191.1" y="4302.0" z="373.1" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-277.1" y="4302.5" z="373.5" yaw="-0.3" />
    <direction value="right" />
    <distance value="39" />
    <crossing_angle value="1" />
    <blocker_model value="static.prop.advertisement" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="10" sun_altitude_angle="36" sun_azimuth_angle="160" precipitation_deposits="63" wetness="63" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0184" town="Town12">
  <waypoints>
   <position x="3427.4" y="4885.6" z="367.9" />
   <position x="3424.1" y="4905.4" z="367.9" />
   <position x="3414.3" y="4916.3" z="367.8" />
   <position x="3395.2" y="4913.3" z="367.8" />
   <position x="3384.3" y="4911.5" z="367.8" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="3426.8" y="4889.6" z="367.9" yaw="99.6" />
    <start_actor_flow x="3453.6" y="4922.8" z="367.9" />
    <end_actor_flow x="3394.2" y="4913.1" z="367.8" />
    <flow_speed value="13" />
    <source_dist_interval from="26" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="4" sun_altitude_angle="55" sun_azimuth_angle="217" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0185" town="Town01">
  <waypoints>
   <position x="2.0" y="233.6" z="0.0" />
   <position x="2.0" y="213.6" z="0.0" />
   <position x="2.0" y="193.6" z="0.0" />
   <position x="2.0" y="173.6" z="0.0" />
   <position x="2.0" y="150.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="2.0" y="209.6" z="0.0" yaw="270.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="10" sun_altitude_angle="68" sun_azimuth_angle="34" precipitation_deposits="0" wetness="0" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0186" town="Town03">
  <waypoints>
   <position x="210.2" y="192.0" z="2.3" />
   <position x="227.0" y="178.4" z="1.9" />
   <position x="238.2" y="159.7" z="1.5" />
   <position x="242.3" y="138.4" z="1.1" />
   <position x="242.7" y="118.5" z="0.7" />
   <position x="243.2" y="98.5" z="0.3" />
   <position x="243.6" y="82.5" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="220.8" y="184.5" z="2.1" yaw="319.2" />
    <direction value="right" />
    <distance value="43" />
    <bicycle_speed value="11" />
    <bicycle_drive_distance value="90" />
    <speed value="54" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="83" fog_density="52" sun_altitude_angle="-75" sun_azimuth_angle="232" precipitation_deposits="92" wetness="92" wind_intensity="43" />
  </weathers>
 </route>
 <route id="train-0-0187" town="Town12">
  <waypoints>
   <position x="987.5" y="4923.9" z="371.2" />
   <position x="987.5" y="4903.9" z="371.2" />
   <position x="987.5" y="4883.9" z="371.1" />
   <position x="987.5" y="4863.9" z="370.9" />
   <position x="988.0" y="4844.1" z="370.8" />
   <position x="993.8" y="4825.6" z="370.6" />
   <position x="1005.4" y="4810.1" z="370.5" />
   <position x="1009.9" y="4806.3" z="370.5" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="987.5" y="4912.9" z="371.2" yaw="-90.0" />
    <direction value="right" />
    <distance value="38" />
    <bicycle_speed value="6" />
    <bicycle_drive_distance value="93" />
    <frequency value="92" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="46" fog_density="2" sun_altitude_angle="12" sun_azimuth_angle="343" precipitation_deposits="74" wetness="74" wind_intensity="73" />
  </weathers>
 </route>
 <route id="train-0-0188" town="Town05">
  <waypoints>
   <position x="-238.3" y="91.3" z="0.0" />
   <position x="-218.3" y="91.3" z="0.0" />
   <position x="-199.1" y="91.3" z="0.0" />
   <position x="-179.1" y="91.4" z="0.0" />
   <position x="-160.0" y="91.4" z="0.0" />
   <position x="-147.0" y="91.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-234.3" y="91.3" z="0.0" yaw="0.1" />
    <other_actor_location x="-191.6" y="65.3" z="0.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="6" precipitation="0" fog_density="8" sun_altitude_angle="82" sun_azimuth_angle="247" precipitation_deposits="0" wetness="0" wind_intensity="87" />
  </weathers>
 </route>
 <route id="train-0-0189" town="Town12">
  <waypoints>
   <position x="1312.7" y="4574.5" z="369.7" />
   <position x="1293.0" y="4571.2" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1263.0" y="4569.7" z="369.5" />
   <position x="1243.1" y="4566.9" z="369.4" />
   <position x="1222.8" y="4567.4" z="369.4" />
   <position x="1203.0" y="4571.6" z="369.5" />
   <position x="1184.0" y="4578.3" z="369.4" />
   <position x="1166.1" y="4586.3" z="369.4" />
   <position x="1147.8" y="4594.5" z="369.3" />
   <position x="1136.9" y="4599.4" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1307.8" y="4573.7" z="369.6" yaw="189.2" />
    <start_actor_flow x="1331.9" y="4580.9" z="369.7" />
    <end_actor_flow x="1133.1" y="4548.6" z="368.2" />
    <flow_speed value="15" />
    <source_dist_interval from="15" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="33" fog_density="97" sun_altitude_angle="-72" sun_azimuth_angle="324" precipitation_deposits="63" wetness="63" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0190" town="Town12">
  <waypoints>
   <position x="1320.6" y="4575.7" z="369.7" />
   <position x="1300.9" y="4572.5" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1270.9" y="4571.0" z="369.5" />
   <position x="1251.2" y="4567.7" z="369.4" />
   <position x="1230.9" y="4566.7" z="369.4" />
   <position x="1210.9" y="4569.6" z="369.5" />
   <position x="1191.5" y="4575.4" z="369.5" />
   <position x="1173.0" y="4583.2" z="369.4" />
   <position x="1155.1" y="4591.2" z="369.3" />
   <position x="1135.1" y="4600.2" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="1316.7" y="4575.1" z="369.7" yaw="189.2" />
    <start_actor_flow x="1339.8" y="4582.2" z="369.7" />
    <end_actor_flow x="1131.2" y="4548.3" z="368.2" />
    <flow_speed value="15" />
    <source_dist_interval from="50" to="96" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="9" sun_altitude_angle="20" sun_azimuth_angle="201" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="train-0-0191" town="Town12">
  <waypoints>
   <position x="3980.9" y="4538.6" z="368.6" />
   <position x="3968.7" y="4554.7" z="368.6" />
   <position x="3958.5" y="4572.2" z="368.5" />
   <position x="3950.6" y="4590.3" z="368.4" />
   <position x="3944.9" y="4609.7" z="368.4" />
   <position x="3941.3" y="4629.5" z="368.4" />
   <position x="3938.2" y="4649.1" z="368.4" />
   <position x="3935.8" y="4663.9" z="368.3" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="3979.5" y="4540.2" z="368.6" yaw="129.9" />
    <start_actor_flow x="3953.4" y="4553.6" z="368.4" />
    <end_actor_flow x="3938.0" y="4650.1" z="368.3" />
    <flow_speed value="16" />
    <source_dist_interval from="48" to="83" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="17" sun_azimuth_angle="340" precipitation_deposits="0" wetness="0" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-0-0192" town="Town05">
  <waypoints>
   <position x="-272.4" y="27.7" z="0.0" />
   <position x="-272.2" y="47.7" z="0.0" />
   <position x="-272.0" y="67.7" z="0.0" />
   <position x="-262.3" y="86.0" z="0.0" />
   <position x="-242.4" y="91.2" z="0.0" />
   <position x="-222.3" y="91.3" z="0.0" />
   <position x="-209.3" y="91.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-272.3" y="39.7" z="0.0" yaw="89.4" />
    <direction value="right" />
    <distance value="55" />
    <offset value="0.19" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="0" sun_altitude_angle="42" sun_azimuth_angle="269" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-0-0193" town="Town06">
  <waypoints>
   <position x="187.2" y="83.6" z="0.0" />
   <position x="202.6" y="71.5" z="0.0" />
   <position x="218.4" y="61.2" z="0.0" />
   <position x="236.8" y="55.0" z="0.0" />
   <position x="256.2" y="52.5" z="0.0" />
   <position x="275.2" y="52.3" z="0.0" />
   <position x="294.4" y="52.3" z="0.0" />
   <position x="301.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="188.8" y="82.3" z="0.0" yaw="322.0" />
    <start_actor_flow x="199.2" y="52.2" z="0.0" />
    <end_actor_flow x="282.4" y="52.3" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="15" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="0" sun_altitude_angle="82" sun_azimuth_angle="86" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0194" town="Town06">
  <waypoints>
   <position x="445.4" y="52.3" z="0.0" />
   <position x="465.4" y="52.2" z="0.0" />
   <position x="485.3" y="52.2" z="0.0" />
   <position x="505.3" y="52.2" z="0.0" />
   <position x="525.3" y="52.2" z="0.0" />
   <position x="545.3" y="52.2" z="0.0" />
   <position x="565.1" y="52.2" z="0.0" />
   <position x="579.1" y="52.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="449.4" y="52.3" z="0.0" yaw="-0.0" />
    <start_actor_flow x="514.3" y="82.2" z="0.0" />
    <end_actor_flow x="570.1" y="52.2" z="0.0" />
    <flow_speed value="10" />
    <source_dist_interval from="13" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="14" precipitation="0" fog_density="1" sun_altitude_angle="-37" sun_azimuth_angle="159" precipitation_deposits="90" wetness="90" wind_intensity="65" />
  </weathers>
 </route>
 <route id="train-0-0195" town="Town12">
  <waypoints>
   <position x="1783.4" y="1989.4" z="360.6" />
   <position x="1783.3" y="1969.4" z="360.3" />
   <position x="1778.2" y="1950.9" z="360.0" />
   <position x="1758.6" y="1948.9" z="360.0" />
   <position x="1744.6" y="1948.9" z="359.9" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="1783.4" y="1985.4" z="360.5" yaw="269.8" />
    <flow_speed value="8" />
    <source_dist_interval from="21" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="60" sun_altitude_angle="16" sun_azimuth_angle="69" precipitation_deposits="0" wetness="0" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-0-0196" town="Town05">
  <waypoints>
   <position x="-272.0" y="-37.1" z="0.0" />
   <position x="-272.2" y="-17.2" z="0.0" />
   <position x="-266.5" y="2.6" z="0.0" />
   <position x="-245.9" y="3.1" z="0.0" />
   <position x="-227.9" y="3.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-272.0" y="-34.1" z="0.0" yaw="90.4" />
    <flow_speed value="9" />
    <source_dist_interval from="21" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="10" sun_altitude_angle="17" sun_azimuth_angle="237" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0197" town="Town12">
  <waypoints>
   <position x="-3797.4" y="1943.3" z="335.5" />
   <position x="-3784.9" y="1958.8" z="336.2" />
   <position x="-3780.4" y="1974.9" z="336.9" />
   <position x="-3793.7" y="1987.1" z="337.2" />
   <position x="-3804.6" y="1996.0" z="337.4" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-3795.4" y="1945.6" z="335.6" yaw="49.2" />
    <flow_speed value="8" />
    <source_dist_interval from="19" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="53" sun_altitude_angle="70" sun_azimuth_angle="274" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0198" town="Town05">
  <waypoints>
   <position x="-124.4" y="37.9" z="0.0" />
   <position x="-124.6" y="18.3" z="0.0" />
   <position x="-133.8" y="0.6" z="0.0" />
   <position x="-154.2" y="-0.6" z="0.0" />
   <position x="-170.2" y="-0.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="-124.4" y="34.9" z="0.0" yaw="-90.5" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="5" sun_altitude_angle="5" sun_azimuth_angle="80" precipitation_deposits="0" wetness="0" wind_intensity="81" />
  </weathers>
 </route>
 <route id="train-0-0199" town="Town10HD">
  <waypoints>
   <position x="83.0" y="66.4" z="0.0" />
   <position x="63.0" y="66.3" z="0.0" />
   <position x="43.1" y="66.3" z="0.0" />
   <position x="23.1" y="66.3" z="0.0" />
   <position x="3.1" y="66.3" z="0.0" />
   <position x="-4.9" y="66.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="78.0" y="66.3" z="0.0" yaw="-179.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="7" sun_altitude_angle="89" sun_azimuth_angle="65" precipitation_deposits="0" wetness="0" wind_intensity="18" snow="69" />
  </weathers>
 </route>
 <route id="train-0-0200" town="Town03">
  <waypoints>
   <position x="209.0" y="-192.1" z="0.0" />
   <position x="221.7" y="-183.5" z="0.0" />
   <position x="229.7" y="-168.7" z="0.0" />
   <position x="234.2" y="-151.3" z="0.0" />
   <position x="234.8" y="-132.7" z="0.0" />
   <position x="234.4" y="-112.7" z="0.0" />
   <position x="233.9" y="-94.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="218.4" y="-186.8" z="0.0" yaw="40.2" />
    <direction value="right" />
    <distance value="42" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="42" precipitation="0" fog_density="5" sun_altitude_angle="49" sun_azimuth_angle="218" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-0-0201" town="Town07">
  <waypoints>
   <position x="60.9" y="-52.8" z="3.5" />
   <position x="59.7" y="-71.6" z="5.1" />
   <position x="62.9" y="-91.3" z="6.7" />
   <position x="66.7" y="-110.9" z="8.4" />
   <position x="65.1" y="-131.5" z="9.4" />
   <position x="54.0" y="-148.5" z="8.4" />
   <position x="45.8" y="-167.0" z="6.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="58.9" y="-64.9" z="4.5" yaw="272.5" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="60" to="114" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="1" sun_altitude_angle="80" sun_azimuth_angle="113" precipitation_deposits="0" wetness="0" wind_intensity="25" />
  </weathers>
 </route>
 <route id="train-0-0202" town="Town12">
  <waypoints>
   <position x="2425.3" y="4552.4" z="362.9" />
   <position x="2422.2" y="4572.1" z="363.2" />
   <position x="2419.1" y="4591.9" z="363.5" />
   <position x="2416.0" y="4611.7" z="363.8" />
   <position x="2413.0" y="4631.4" z="364.1" />
   <position x="2409.9" y="4651.0" z="364.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="2423.5" y="4564.2" z="363.0" yaw="98.9" />
    <direction value="right" />
    <distance value="46" />
    <crossing_angle value="7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="6" sun_altitude_angle="42" sun_azimuth_angle="341" precipitation_deposits="0" wetness="0" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-0-0203" town="Town03">
  <waypoints>
   <position x="85.4" y="50.4" z="0.0" />
   <position x="68.5" y="50.4" z="0.0" />
   <position x="65.7" y="66.1" z="0.0" />
   <position x="81.2" y="71.8" z="0.0" />
   <position x="98.8" y="62.9" z="0.0" />
   <position x="110.8" y="62.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="75.0" y="48.0" z="0.0" yaw="-186.5" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="45" sun_altitude_angle="11" sun_azimuth_angle="350" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-0-0204" town="Town12">
  <waypoints>
   <position x="356.0" y="3791.1" z="368.0" />
   <position x="356.0" y="3771.1" z="368.0" />
   <position x="356.0" y="3751.1" z="367.9" />
   <position x="356.0" y="3731.1" z="367.8" />
   <position x="356.0" y="3721.1" z="367.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="356.0" y="3791.1" z="368.0" yaw="-90.0" />
    <direction value="right" />
    <front_vehicle_distance value="13" />
    <behind_vehicle_distance value="10" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="4" sun_altitude_angle="89" sun_azimuth_angle="2" precipitation_deposits="0" wetness="0" wind_intensity="88" />
  </weathers>
 </route>
 <route id="train-0-0205" town="Town10HD">
  <waypoints>
   <position x="-4.6" y="13.2" z="0.0" />
   <position x="-24.6" y="13.1" z="0.0" />
   <position x="-39.8" y="7.3" z="0.0" />
   <position x="-41.8" y="-9.8" z="0.0" />
   <position x="-41.8" y="-27.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="-11.6" y="13.2" z="0.0" yaw="180.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="4" sun_altitude_angle="80" sun_azimuth_angle="60" precipitation_deposits="45" wetness="45" wind_intensity="29" />
  </weathers>
 </route>
 <route id="train-0-0206" town="Town03">
  <waypoints>
   <position x="193.2" y="-193.9" z="0.0" />
   <position x="209.7" y="-191.9" z="0.0" />
   <position x="218.4" y="-186.8" z="0.0" />
   <position x="231.2" y="-174.3" z="0.0" />
   <position x="233.3" y="-169.1" z="0.0" />
   <position x="237.8" y="-150.8" z="0.0" />
   <position x="238.1" y="-148.0" z="0.0" />
   <position x="234.9" y="-135.7" z="0.0" />
   <position x="234.5" y="-119.7" z="0.0" />
   <position x="234.1" y="-102.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="193.2" y="-193.9" z="0.0" yaw="-0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="59" fog_density="100" sun_altitude_angle="80" sun_azimuth_angle="128" precipitation_deposits="84" wetness="84" wind_intensity="72" />
  </weathers>
 </route>
 <route id="train-0-0207" town="Town12">
  <waypoints>
   <position x="3027.9" y="5682.1" z="369.3" />
   <position x="3047.6" y="5685.3" z="369.3" />
   <position x="3063.2" y="5675.2" z="369.2" />
   <position x="3066.2" y="5656.2" z="369.1" />
   <position x="3068.2" y="5644.4" z="369.1" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="3032.8" y="5682.9" z="369.3" yaw="9.2" />
    <flow_speed value="12" />
    <source_dist_interval from="20" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="86" fog_density="9" sun_altitude_angle="86" sun_azimuth_angle="75" precipitation_deposits="79" wetness="79" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0208" town="Town12">
  <waypoints>
   <position x="2902.6" y="5227.3" z="368.8" />
   <position x="2905.7" y="5207.5" z="368.7" />
   <position x="2899.8" y="5189.3" z="368.6" />
   <position x="2880.3" y="5186.2" z="368.6" />
   <position x="2874.3" y="5185.2" z="368.6" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="2903.5" y="5221.3" z="368.7" yaw="279.1" />
    <flow_speed value="11" />
    <source_dist_interval from="19" to="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="6" sun_altitude_angle="32" sun_azimuth_angle="203" precipitation_deposits="0" wetness="0" wind_intensity="38" />
  </weathers>
 </route>
 <route id="train-0-0209" town="Town03">
  <waypoints>
   <position x="154.4" y="-155.8" z="5.3" />
   <position x="154.7" y="-175.8" z="0.8" />
   <position x="158.3" y="-192.3" z="0.0" />
   <position x="176.2" y="-193.9" z="0.0" />
   <position x="196.2" y="-193.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="154.5" y="-160.8" z="4.1" yaw="271.0" />
    <flow_speed value="9" />
    <source_dist_interval from="18" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="3" sun_altitude_angle="-54" sun_azimuth_angle="327" precipitation_deposits="62" wetness="62" wind_intensity="39" />
  </weathers>
 </route>
 <route id="train-0-0210" town="Town05">
  <waypoints>
   <position x="-243.4" y="-37.4" z="10.0" />
   <position x="-243.1" y="-17.4" z="10.0" />
   <position x="-242.9" y="2.5" z="10.0" />
   <position x="-243.1" y="22.4" z="10.0" />
   <position x="-243.4" y="42.4" z="10.0" />
   <position x="-243.7" y="62.4" z="10.0" />
   <position x="-244.0" y="82.4" z="10.0" />
   <position x="-244.2" y="104.6" z="9.9" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="-243.3" y="-26.4" z="10.0" yaw="89.2" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="4" sun_altitude_angle="12" sun_azimuth_angle="262" precipitation_deposits="0" wetness="0" wind_intensity="38" />
  </weathers>
 </route>
 <route id="train-0-0211" town="Town06">
  <waypoints>
   <position x="-12.0" y="-75.5" z="0.0" />
   <position x="-12.2" y="-55.5" z="0.0" />
   <position x="-12.3" y="-35.5" z="0.0" />
   <position x="-20.0" y="-22.9" z="0.0" />
   <position x="-39.6" y="-22.8" z="0.0" />
   <position x="-48.6" y="-22.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-12.1" y="-71.5" z="0.0" yaw="90.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="2" sun_altitude_angle="-52" sun_azimuth_angle="223" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-0-0212" town="Town07">
  <waypoints>
   <position x="-177.2" y="51.7" z="0.0" />
   <position x="-157.3" y="51.9" z="0.0" />
   <position x="-149.6" y="34.4" z="0.0" />
   <position x="-149.3" y="13.4" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-170.2" y="51.8" z="0.0" yaw="0.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="33" fog_density="0" sun_altitude_angle="82" sun_azimuth_angle="119" precipitation_deposits="79" wetness="79" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-0-0213" town="Town07">
  <waypoints>
   <position x="-199.6" y="80.9" z="0.0" />
   <position x="-199.4" y="60.9" z="0.0" />
   <position x="-189.2" y="51.6" z="0.0" />
   <position x="-166.2" y="51.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-199.6" y="73.9" z="0.0" yaw="270.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="60" fog_density="1" sun_altitude_angle="2" sun_azimuth_angle="44" precipitation_deposits="60" wetness="60" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0214" town="Town03">
  <waypoints>
   <position x="10.5" y="-159.8" z="0.0" />
   <position x="11.0" y="-179.8" z="0.0" />
   <position x="18.0" y="-193.4" z="0.0" />
   <position x="37.5" y="-193.1" z="0.0" />
   <position x="52.5" y="-192.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="10.6" y="-163.8" z="0.0" yaw="-88.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="0" sun_altitude_angle="1" sun_azimuth_angle="255" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="train-0-0215" town="Town12">
  <waypoints>
   <position x="3613.0" y="5163.1" z="368.0" />
   <position x="3611.1" y="5183.0" z="368.0" />
   <position x="3628.0" y="5192.1" z="368.0" />
   <position x="3645.8" y="5194.9" z="368.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="3612.3" y="5167.1" z="368.0" yaw="99.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="45" fog_density="5" sun_altitude_angle="47" sun_azimuth_angle="178" precipitation_deposits="44" wetness="44" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-0-0216" town="Town12">
  <waypoints>
   <position x="252.3" y="4716.6" z="371.1" />
   <position x="252.2" y="4696.6" z="371.1" />
   <position x="252.2" y="4676.6" z="371.1" />
   <position x="252.2" y="4656.6" z="371.1" />
   <position x="252.2" y="4636.6" z="371.1" />
   <position x="252.2" y="4630.6" z="371.1" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="252.2" y="4703.6" z="371.1" yaw="270.0" />
    <direction value="right" />
    <distance value="48" />
    <frequency from="35" to="91" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="7" sun_altitude_angle="80" sun_azimuth_angle="286" precipitation_deposits="0" wetness="0" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-0-0217" town="Town01">
  <waypoints>
   <position x="92.4" y="38.1" z="0.0" />
   <position x="92.4" y="18.1" z="0.0" />
   <position x="86.1" y="-1.5" z="0.0" />
   <position x="66.4" y="-2.0" z="0.0" />
   <position x="54.4" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="92.4" y="31.1" z="0.0" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="98" fog_density="59" sun_altitude_angle="58" sun_azimuth_angle="197" precipitation_deposits="76" wetness="76" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-0-0218" town="Town10HD">
  <waypoints>
   <position x="0.4" y="-64.5" z="0.0" />
   <position x="-19.3" y="-64.7" z="0.0" />
   <position x="-39.4" y="-63.7" z="0.0" />
   <position x="-48.6" y="-45.1" z="0.0" />
   <position x="-48.8" y="-25.4" z="0.0" />
   <position x="-48.8" y="-18.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-3.6" y="-64.5" z="0.0" yaw="-179.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="5" sun_altitude_angle="44" sun_azimuth_angle="119" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="train-0-0219" town="Town10HD">
  <waypoints>
   <position x="32.4" y="-57.4" z="0.0" />
   <position x="52.4" y="-57.4" z="0.0" />
   <position x="71.4" y="-56.9" z="0.0" />
   <position x="87.0" y="-49.7" z="0.0" />
   <position x="97.1" y="-35.8" z="0.0" />
   <position x="99.4" y="-18.7" z="0.0" />
   <position x="99.4" y="-5.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="45.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="left" />
    <distance value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="37" fog_density="89" sun_altitude_angle="70" sun_azimuth_angle="97" precipitation_deposits="49" wetness="49" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-0-0220" town="Town03">
  <waypoints>
   <position x="190.2" y="201.1" z="2.7" />
   <position x="209.3" y="192.5" z="2.3" />
   <position x="226.3" y="179.2" z="1.9" />
   <position x="237.8" y="160.8" z="1.5" />
   <position x="242.2" y="139.5" z="1.1" />
   <position x="242.8" y="116.5" z="0.6" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="199.9" y="197.3" z="2.5" yaw="335.6" />
    <direction value="right" />
    <distance value="36" />
    <speed value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="4" sun_altitude_angle="73" sun_azimuth_angle="260" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-0-0221" town="Town07">
  <waypoints>
   <position x="67.2" y="-114.0" z="8.6" />
   <position x="63.9" y="-134.4" z="9.4" />
   <position x="52.4" y="-151.0" z="8.2" />
   <position x="45.4" y="-168.9" z="6.6" />
   <position x="43.9" y="-188.7" z="5.0" />
   <position x="41.7" y="-208.7" z="3.5" />
   <position x="34.8" y="-228.0" z="1.9" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="66.9" y="-124.4" z="9.3" yaw="-99.2" />
    <direction value="right" />
    <distance value="44" />
    <frequency from="63" to="186" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="14" precipitation="0" fog_density="9" sun_altitude_angle="-53" sun_azimuth_angle="212" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-0-0222" town="Town06">
  <waypoints>
   <position x="-52.7" y="243.2" z="0.0" />
   <position x="-32.7" y="243.1" z="0.0" />
   <position x="-13.0" y="243.0" z="0.0" />
   <position x="-2.7" y="255.5" z="0.0" />
   <position x="-2.2" y="275.2" z="0.0" />
   <position x="-2.0" y="291.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-49.7" y="243.2" z="0.0" yaw="-0.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="100" fog_density="9" sun_altitude_angle="77" sun_azimuth_angle="144" precipitation_deposits="70" wetness="70" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-0-0223" town="Town03">
  <waypoints>
   <position x="247.4" y="-73.8" z="0.0" />
   <position x="247.9" y="-93.8" z="0.0" />
   <position x="248.4" y="-113.8" z="0.0" />
   <position x="248.9" y="-133.8" z="0.0" />
   <position x="247.8" y="-154.7" z="0.0" />
   <position x="242.3" y="-175.1" z="0.0" />
   <position x="237.8" y="-184.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="247.7" y="-83.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="39" />
    <speed value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="59" fog_density="5" sun_altitude_angle="49" sun_azimuth_angle="212" precipitation_deposits="49" wetness="49" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0224" town="Town12">
  <waypoints>
   <position x="-404.0" y="3921.9" z="369.8" />
   <position x="-384.0" y="3921.8" z="370.2" />
   <position x="-364.0" y="3921.7" z="370.4" />
   <position x="-344.0" y="3921.6" z="370.7" />
   <position x="-324.0" y="3921.5" z="370.8" />
   <position x="-304.0" y="3921.4" z="370.9" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-392.0" y="3921.8" z="370.0" yaw="-0.3" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="41" to="163" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="76" fog_density="1" sun_altitude_angle="-19" sun_azimuth_angle="215" precipitation_deposits="59" wetness="59" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-0-0225" town="Town10HD">
  <waypoints>
   <position x="-16.8" y="-57.7" z="0.0" />
   <position x="2.6" y="-57.4" z="0.0" />
   <position x="22.4" y="-57.4" z="0.0" />
   <position x="42.4" y="-57.4" z="0.0" />
   <position x="62.4" y="-57.4" z="0.0" />
   <position x="80.5" y="-53.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-5.8" y="-57.6" z="0.0" yaw="0.6" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="60" fog_density="87" sun_altitude_angle="81" sun_azimuth_angle="309" precipitation_deposits="43" wetness="43" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-0-0226" town="Town05">
  <waypoints>
   <position x="-191.6" y="-36.3" z="0.1" />
   <position x="-191.6" y="-16.3" z="0.1" />
   <position x="-182.9" y="2.0" z="0.0" />
   <position x="-163.3" y="2.9" z="0.0" />
   <position x="-149.3" y="2.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="-191.6" y="-29.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-182.2" y="34.2" z="0.1" />
    <end_actor_flow x="-182.2" y="-25.6" z="0.1" />
    <flow_speed value="10" />
    <source_dist_interval from="15" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="52" fog_density="95" sun_altitude_angle="60" sun_azimuth_angle="84" precipitation_deposits="63" wetness="63" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-0-0227" town="Town01">
  <waypoints>
   <position x="222.4" y="199.2" z="0.0" />
   <position x="242.4" y="199.2" z="0.0" />
   <position x="262.4" y="199.2" z="0.0" />
   <position x="282.4" y="199.2" z="0.0" />
   <position x="302.4" y="199.2" z="0.0" />
   <position x="318.4" y="199.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="234.4" y="199.2" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="39" />
    <crossing_angle value="1" />
    <blocker_model value="static.prop.advertisement" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="8" sun_altitude_angle="90" sun_azimuth_angle="269" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0228" town="Town01">
  <waypoints>
   <position x="334.7" y="286.2" z="0.0" />
   <position x="334.7" y="306.2" z="0.0" />
   <position x="333.4" y="323.9" z="0.0" />
   <position x="316.7" y="326.6" z="0.0" />
   <position x="293.7" y="326.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="334.7" y="292.2" z="0.0" yaw="90.0" />
    <start_actor_flow x="367.1" y="326.6" z="0.0" />
    <end_actor_flow x="306.7" y="326.6" z="0.0" />
    <flow_speed value="13" />
    <source_dist_interval from="19" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="10" sun_altitude_angle="65" sun_azimuth_angle="49" precipitation_deposits="52" wetness="52" wind_intensity="23" />
  </weathers>
 </route>
 <route id="train-0-0229" town="Town10HD">
  <waypoints>
   <position x="-4.4" y="-57.5" z="0.0" />
   <position x="15.4" y="-57.4" z="0.0" />
   <position x="35.4" y="-57.4" z="0.0" />
   <position x="55.4" y="-57.4" z="0.0" />
   <position x="74.0" y="-56.3" z="0.0" />
   <position x="83.5" y="-52.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="27.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="7" sun_altitude_angle="78" sun_azimuth_angle="54" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0230" town="Town03">
  <waypoints>
   <position x="229.2" y="97.6" z="0.3" />
   <position x="228.8" y="117.6" z="0.7" />
   <position x="228.3" y="137.6" z="1.1" />
   <position x="225.3" y="154.3" z="1.5" />
   <position x="216.7" y="168.8" z="1.9" />
   <position x="203.6" y="179.6" z="2.3" />
   <position x="187.0" y="187.4" z="2.7" />
   <position x="177.3" y="190.3" z="2.8" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="228.9" y="110.6" z="0.5" yaw="91.4" />
    <direction value="right" />
    <distance value="46" />
    <bicycle_speed value="6" />
    <bicycle_drive_distance value="73" />
    <speed value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="0" fog_density="89" sun_altitude_angle="41" sun_azimuth_angle="39" precipitation_deposits="0" wetness="0" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-0-0231" town="Town07">
  <waypoints>
   <position x="64.1" y="-47.0" z="2.9" />
   <position x="58.9" y="-64.9" z="4.5" />
   <position x="61.7" y="-84.4" z="6.2" />
   <position x="65.4" y="-104.1" z="7.8" />
   <position x="66.9" y="-124.4" z="9.3" />
   <position x="58.4" y="-143.2" z="9.0" />
   <position x="48.1" y="-159.6" z="7.4" />
   <position x="45.3" y="-169.9" z="6.5" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="60.0" y="-55.5" z="3.7" yaw="253.7" />
    <direction value="right" />
    <distance value="41" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="53" />
    <frequency value="91" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="9" sun_altitude_angle="12" sun_azimuth_angle="317" precipitation_deposits="0" wetness="0" wind_intensity="77" snow="77" />
  </weathers>
 </route>
 <route id="train-0-0232" town="Town12">
  <waypoints>
   <position x="-613.4" y="3104.7" z="357.1" />
   <position x="-593.4" y="3104.7" z="357.5" />
   <position x="-574.3" y="3104.7" z="357.9" />
   <position x="-554.3" y="3104.6" z="358.2" />
   <position x="-534.3" y="3104.6" z="358.6" />
   <position x="-515.1" y="3104.6" z="358.9" />
   <position x="-495.1" y="3104.6" z="359.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-607.4" y="3104.7" z="357.3" yaw="-0.1" />
    <other_actor_location x="-580.8" y="3119.1" z="357.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="10" sun_altitude_angle="75" sun_azimuth_angle="323" precipitation_deposits="0" wetness="0" wind_intensity="75" />
  </weathers>
 </route>
 <route id="train-0-0233" town="Town12">
  <waypoints>
   <position x="1301.9" y="6032.3" z="366.7" />
   <position x="1281.9" y="6032.3" z="366.6" />
   <position x="1277.9" y="6032.3" z="366.6" />
   <position x="1266.9" y="6035.8" z="366.5" />
   <position x="1252.9" y="6036.0" z="366.4" />
   <position x="1232.8" y="6037.4" z="366.3" />
   <position x="1212.9" y="6040.4" z="366.1" />
   <position x="1193.5" y="6044.8" z="365.9" />
   <position x="1169.6" y="6052.0" z="365.7" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1295.9" y="6032.3" z="366.7" yaw="179.9" />
    <start_actor_flow x="1321.9" y="6035.7" z="366.8" />
    <end_actor_flow x="1168.8" y="6036.1" z="365.9" />
    <flow_speed value="16" />
    <source_dist_interval from="18" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="6" sun_altitude_angle="90" sun_azimuth_angle="285" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="train-0-0234" town="Town06">
  <waypoints>
   <position x="37.4" y="241.0" z="0.0" />
   <position x="57.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="86.7" y="237.5" z="0.0" />
   <position x="105.6" y="233.6" z="0.0" />
   <position x="122.6" y="224.4" z="0.0" />
   <position x="137.7" y="212.2" z="0.0" />
   <position x="146.0" y="203.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="39.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="18.0" y="237.6" z="0.0" />
    <end_actor_flow x="158.5" y="237.6" z="0.0" />
    <flow_speed value="16" />
    <source_dist_interval from="40" to="88" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="71" sun_altitude_angle="3" sun_azimuth_angle="328" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-0-0235" town="Town06">
  <waypoints>
   <position x="-247.5" y="195.8" z="0.0" />
   <position x="-245.7" y="214.3" z="0.0" />
   <position x="-235.3" y="228.9" z="0.0" />
   <position x="-218.3" y="236.3" z="0.0" />
   <position x="-199.2" y="236.6" z="0.0" />
   <position x="-198.2" y="236.6" z="0.0" />
   <position x="-188.2" y="240.1" z="0.0" />
   <position x="-170.2" y="240.1" z="0.0" />
   <position x="-164.2" y="240.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-247.5" y="202.3" z="0.0" yaw="90.1" />
    <start_actor_flow x="-265.2" y="240.2" z="0.0" />
    <end_actor_flow x="-188.2" y="240.1" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="40" to="84" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="100" fog_density="53" sun_altitude_angle="86" sun_azimuth_angle="213" precipitation_deposits="61" wetness="61" wind_intensity="15" />
  </weathers>
 </route>
 <route id="train-0-0236" town="Town07">
  <waypoints>
   <position x="64.4" y="-99.2" z="7.4" />
   <position x="67.4" y="-119.2" z="9.0" />
   <position x="61.4" y="-139.0" z="9.2" />
   <position x="50.1" y="-155.2" z="7.8" />
   <position x="44.8" y="-173.7" z="6.2" />
   <position x="43.5" y="-193.7" z="4.7" />
   <position x="42.9" y="-199.7" z="4.2" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="66.9" y="-112.0" z="8.5" yaw="-80.9" />
    <direction value="right" />
    <distance value="55" />
    <offset value="0.24" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="2" sun_altitude_angle="85" sun_azimuth_angle="359" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0237" town="Town12">
  <waypoints>
   <position x="2650.5" y="3085.1" z="366.0" />
   <position x="2644.5" y="3064.2" z="366.0" />
   <position x="2635.0" y="3045.7" z="366.0" />
   <position x="2621.5" y="3028.7" z="366.0" />
   <position x="2605.2" y="3014.9" z="366.0" />
   <position x="2582.2" y="3002.8" z="366.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="2650.1" y="3083.0" z="366.0" yaw="-101.4" />
    <start_actor_flow x="2661.9" y="3046.7" z="365.9" />
    <end_actor_flow x="2591.2" y="3006.7" z="366.0" />
    <flow_speed value="10" />
    <source_dist_interval from="13" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="2" sun_altitude_angle="74" sun_azimuth_angle="269" precipitation_deposits="0" wetness="0" wind_intensity="33" snow="78" />
  </weathers>
 </route>
 <route id="train-0-0238" town="Town12">
  <waypoints>
   <position x="2773.4" y="3117.1" z="360.7" />
   <position x="2793.4" y="3117.2" z="361.1" />
   <position x="2813.4" y="3117.2" z="361.4" />
   <position x="2832.8" y="3117.3" z="361.7" />
   <position x="2852.8" y="3117.3" z="362.0" />
   <position x="2864.1" y="3117.4" z="362.2" />
   <position x="2874.1" y="3120.9" z="362.3" />
   <position x="2881.1" y="3120.9" z="362.4" />
   <position x="2898.2" y="3120.8" z="362.7" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="2780.4" y="3117.1" z="360.8" yaw="0.1" />
    <start_actor_flow x="2800.0" y="3136.6" z="361.3" />
    <end_actor_flow x="2874.1" y="3120.9" z="362.3" />
    <flow_speed value="9" />
    <source_dist_interval from="13" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="70" fog_density="9" sun_altitude_angle="-13" sun_azimuth_angle="101" precipitation_deposits="87" wetness="87" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0239" town="Town03">
  <waypoints>
   <position x="-81.6" y="-185.0" z="0.0" />
   <position x="-84.4" y="-163.6" z="0.0" />
   <position x="-83.8" y="-143.4" z="0.0" />
   <position x="-65.2" y="-136.2" z="0.0" />
   <position x="-45.2" y="-135.7" z="0.0" />
   <position x="-38.2" y="-135.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-82.7" y="-181.6" z="0.0" yaw="-255.2" />
    <flow_speed value="10" />
    <source_dist_interval from="22" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="92" fog_density="4" sun_altitude_angle="65" sun_azimuth_angle="211" precipitation_deposits="55" wetness="55" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-0-0240" town="Town07">
  <waypoints>
   <position x="-201.5" y="-199.0" z="0.0" />
   <position x="-201.5" y="-179.0" z="0.0" />
   <position x="-195.8" y="-159.7" z="0.1" />
   <position x="-176.8" y="-159.4" z="0.1" />
   <position x="-161.8" y="-159.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-201.5" y="-193.0" z="0.0" yaw="90.0" />
    <flow_speed value="8" />
    <source_dist_interval from="23" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="7" sun_altitude_angle="61" sun_azimuth_angle="238" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0241" town="Town05">
  <waypoints>
   <position x="-141.5" y="-95.1" z="0.0" />
   <position x="-161.5" y="-95.1" z="0.0" />
   <position x="-179.9" y="-95.6" z="0.0" />
   <position x="-184.6" y="-110.5" z="0.1" />
   <position x="-179.1" y="-126.6" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-148.5" y="-95.1" z="0.0" yaw="-179.9" />
    <flow_speed value="8" />
    <source_dist_interval from="22" to="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="10" sun_altitude_angle="-16" sun_azimuth_angle="355" precipitation_deposits="61" wetness="61" wind_intensity="13" />
  </weathers>
 </route>
 <route id="train-0-0242" town="Town03">
  <waypoints>
   <position x="153.2" y="-88.8" z="8.0" />
   <position x="153.6" y="-108.8" z="8.0" />
   <position x="153.9" y="-127.8" z="8.0" />
   <position x="154.2" y="-147.8" z="7.2" />
   <position x="154.7" y="-172.8" z="1.3" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="153.3" y="-94.8" z="8.0" yaw="271.0" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="0" sun_altitude_angle="41" sun_azimuth_angle="150" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0243" town="Town07">
  <waypoints>
   <position x="-149.2" y="2.4" z="0.2" />
   <position x="-149.0" y="-17.6" z="0.3" />
   <position x="-155.4" y="-36.5" z="0.2" />
   <position x="-174.8" y="-36.7" z="0.1" />
   <position x="-184.8" y="-36.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-149.2" y="-1.6" z="0.3" yaw="270.7" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="5" sun_altitude_angle="33" sun_azimuth_angle="20" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-0-0244" town="Town12">
  <waypoints>
   <position x="1433.8" y="3081.4" z="364.4" />
   <position x="1413.8" y="3081.4" z="364.1" />
   <position x="1393.8" y="3081.5" z="363.8" />
   <position x="1373.8" y="3081.5" z="363.5" />
   <position x="1353.8" y="3081.5" z="363.2" />
   <position x="1333.8" y="3081.5" z="363.4" />
   <position x="1317.8" y="3081.5" z="363.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="1423.8" y="3081.4" z="364.3" yaw="179.9" />
    <direction value="right" />
    <distance value="41" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="2" sun_altitude_angle="72" sun_azimuth_angle="275" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0245" town="Town12">
  <waypoints>
   <position x="-462.8" y="5055.9" z="374.9" />
   <position x="-442.8" y="5056.0" z="374.7" />
   <position x="-422.8" y="5056.0" z="374.6" />
   <position x="-402.8" y="5056.1" z="374.5" />
   <position x="-382.8" y="5056.2" z="374.4" />
   <position x="-362.8" y="5056.2" z="374.3" />
   <position x="-352.8" y="5056.3" z="374.2" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-451.8" y="5055.9" z="374.8" yaw="0.2" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="46" to="148" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="3" sun_altitude_angle="64" sun_azimuth_angle="325" precipitation_deposits="51" wetness="51" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-0-0246" town="Town12">
  <waypoints>
   <position x="35.8" y="4523.2" z="372.2" />
   <position x="35.8" y="4543.2" z="372.2" />
   <position x="35.9" y="4563.2" z="372.2" />
   <position x="35.9" y="4583.2" z="372.2" />
   <position x="35.9" y="4608.2" z="372.2" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="35.8" y="4535.2" z="372.2" yaw="89.9" />
    <direction value="right" />
    <distance value="38" />
    <crossing_angle value="2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="2" sun_altitude_angle="-53" sun_azimuth_angle="190" precipitation_deposits="65" wetness="65" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-0-0247" town="Town12">
  <waypoints>
   <position x="2721.2" y="4894.7" z="367.4" />
   <position x="2724.4" y="4875.0" z="367.2" />
   <position x="2727.5" y="4855.2" z="366.9" />
   <position x="2730.7" y="4835.5" z="366.7" />
   <position x="2735.1" y="4818.4" z="366.5" />
   <position x="2746.7" y="4817.5" z="366.5" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="2723.1" y="4882.9" z="367.3" yaw="279.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="13" precipitation="0" fog_density="8" sun_altitude_angle="32" sun_azimuth_angle="126" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0248" town="Town12">
  <waypoints>
   <position x="-284.2" y="3568.9" z="367.9" />
   <position x="-284.4" y="3548.9" z="367.9" />
   <position x="-284.5" y="3528.9" z="367.9" />
   <position x="-284.6" y="3508.9" z="367.9" />
   <position x="-294.1" y="3489.6" z="367.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="-284.2" y="3568.9" z="367.9" yaw="-90.4" />
    <direction value="right" />
    <front_vehicle_distance value="13" />
    <behind_vehicle_distance value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="52" fog_density="9" sun_altitude_angle="13" sun_azimuth_angle="302" precipitation_deposits="87" wetness="87" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0249" town="Town03">
  <waypoints>
   <position x="47.8" y="-206.8" z="0.0" />
   <position x="27.8" y="-207.3" z="0.0" />
   <position x="7.9" y="-207.8" z="0.0" />
   <position x="-11.9" y="-208.3" z="0.0" />
   <position x="-31.9" y="-208.8" z="0.0" />
   <position x="-38.9" y="-209.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="41.8" y="-207.0" z="0.0" yaw="-178.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="76" sun_altitude_angle="66" sun_azimuth_angle="290" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="train-0-0250" town="Town03">
  <waypoints>
   <position x="206.9" y="-196.4" z="0.0" />
   <position x="221.9" y="-188.3" z="0.0" />
   <position x="227.9" y="-180.9" z="0.0" />
   <position x="230.6" y="-166.2" z="0.0" />
   <position x="232.7" y="-159.2" z="0.0" />
   <position x="235.0" y="-141.4" z="0.0" />
   <position x="234.8" y="-131.7" z="0.0" />
   <position x="238.0" y="-117.7" z="0.0" />
   <position x="237.8" y="-108.7" z="0.0" />
   <position x="237.3" y="-90.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="206.9" y="-196.4" z="0.0" yaw="13.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="48" fog_density="5" sun_altitude_angle="-79" sun_azimuth_angle="68" precipitation_deposits="65" wetness="65" wind_intensity="27" />
  </weathers>
 </route>
 <route id="train-0-0251" town="Town03">
  <waypoints>
   <position x="153.4" y="-96.8" z="8.0" />
   <position x="153.7" y="-116.8" z="8.0" />
   <position x="145.2" y="-134.3" z="8.0" />
   <position x="124.7" y="-135.6" z="8.0" />
   <position x="113.7" y="-135.8" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="153.4" y="-99.8" z="8.0" yaw="271.0" />
    <flow_speed value="11" />
    <source_dist_interval from="22" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="7" sun_altitude_angle="-18" sun_azimuth_angle="304" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0252" town="Town03">
  <waypoints>
   <position x="153.3" y="-93.8" z="8.0" />
   <position x="153.7" y="-113.8" z="8.0" />
   <position x="148.2" y="-132.7" z="8.0" />
   <position x="127.7" y="-135.5" z="8.0" />
   <position x="110.7" y="-135.9" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="153.4" y="-99.8" z="8.0" yaw="271.0" />
    <flow_speed value="9" />
    <source_dist_interval from="18" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="9" sun_altitude_angle="75" sun_azimuth_angle="344" precipitation_deposits="0" wetness="0" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-0-0253" town="Town12">
  <waypoints>
   <position x="2492.8" y="1716.9" z="351.6" />
   <position x="2512.8" y="1716.9" z="350.8" />
   <position x="2531.2" y="1719.1" z="350.0" />
   <position x="2536.7" y="1734.9" z="349.9" />
   <position x="2536.7" y="1754.9" z="350.1" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="2498.8" y="1716.9" z="351.4" yaw="0.1" />
    <flow_speed value="9" />
    <source_dist_interval from="18" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="37" fog_density="9" sun_altitude_angle="85" sun_azimuth_angle="55" precipitation_deposits="63" wetness="63" wind_intensity="27" />
  </weathers>
 </route>
 <route id="train-0-0254" town="Town03">
  <waypoints>
   <position x="232.9" y="92.7" z="0.2" />
   <position x="232.4" y="112.6" z="0.6" />
   <position x="231.9" y="132.6" z="1.0" />
   <position x="229.9" y="151.2" z="1.4" />
   <position x="222.2" y="167.5" z="1.8" />
   <position x="209.3" y="180.1" z="2.2" />
   <position x="193.5" y="188.6" z="2.6" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="232.6" y="103.7" z="0.4" yaw="91.4" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="36" fog_density="74" sun_altitude_angle="0" sun_azimuth_angle="295" precipitation_deposits="67" wetness="67" wind_intensity="27" />
  </weathers>
 </route>
 <route id="train-0-0255" town="Town03">
  <waypoints>
   <position x="125.9" y="-204.8" z="0.0" />
   <position x="105.9" y="-205.3" z="0.0" />
   <position x="86.5" y="-205.8" z="0.0" />
   <position x="66.8" y="-206.3" z="0.0" />
   <position x="46.8" y="-206.8" z="0.0" />
   <position x="39.8" y="-207.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="120.9" y="-205.0" z="0.0" yaw="-178.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="80" fog_density="4" sun_altitude_angle="-66" sun_azimuth_angle="344" precipitation_deposits="61" wetness="61" wind_intensity="37" />
  </weathers>
 </route>
 <route id="train-0-0256" town="Town03">
  <waypoints>
   <position x="-53.4" y="-139.4" z="0.0" />
   <position x="-71.6" y="-141.1" z="0.0" />
   <position x="-74.2" y="-157.7" z="0.0" />
   <position x="-72.5" y="-179.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-58.4" y="-139.5" z="0.0" yaw="-178.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="0" fog_density="7" sun_altitude_angle="64" sun_azimuth_angle="42" precipitation_deposits="0" wetness="0" wind_intensity="76" snow="61" />
  </weathers>
 </route>
 <route id="train-0-0257" town="Town05">
  <waypoints>
   <position x="123.1" y="1.4" z="0.0" />
   <position x="142.7" y="1.5" z="0.0" />
   <position x="151.5" y="12.3" z="0.0" />
   <position x="151.6" y="32.3" z="0.0" />
   <position x="151.6" y="38.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="129.1" y="1.5" z="0.0" yaw="0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="2" sun_altitude_angle="45" sun_azimuth_angle="201" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0258" town="Town10HD">
  <waypoints>
   <position x="-75.8" y="13.0" z="0.0" />
   <position x="-94.1" y="12.3" z="0.0" />
   <position x="-103.2" y="-1.1" z="0.0" />
   <position x="-103.0" y="-20.2" z="0.0" />
   <position x="-102.6" y="-27.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="-80.0" y="13.0" z="0.0" yaw="180.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="86" fog_density="2" sun_altitude_angle="62" sun_azimuth_angle="10" precipitation_deposits="56" wetness="56" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0259" town="Town05">
  <waypoints>
   <position x="-127.9" y="-121.4" z="0.0" />
   <position x="-128.0" y="-101.3" z="0.0" />
   <position x="-112.3" y="-88.1" z="0.0" />
   <position x="-93.3" y="-88.0" z="0.0" />
   <position x="-85.3" y="-88.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-127.9" y="-114.4" z="0.0" yaw="90.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="62" fog_density="52" sun_altitude_angle="8" sun_azimuth_angle="332" precipitation_deposits="86" wetness="86" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-0-0260" town="Town12">
  <waypoints>
   <position x="1463.0" y="4275.3" z="364.1" />
   <position x="1459.7" y="4295.1" z="364.5" />
   <position x="1456.4" y="4314.8" z="364.8" />
   <position x="1453.2" y="4334.5" z="365.1" />
   <position x="1449.9" y="4354.2" z="365.4" />
   <position x="1465.5" y="4370.7" z="365.4" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1461.0" y="4287.2" z="364.3" yaw="99.4" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="37" to="100" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="1" sun_altitude_angle="67" sun_azimuth_angle="206" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0261" town="Town07">
  <waypoints>
   <position x="-163.8" y="-36.7" z="0.2" />
   <position x="-183.8" y="-36.8" z="0.0" />
   <position x="-202.1" y="-30.1" z="0.0" />
   <position x="-203.3" y="-10.3" z="0.0" />
   <position x="-204.4" y="3.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="-169.8" y="-36.7" z="0.1" yaw="180.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="4" sun_altitude_angle="-66" sun_azimuth_angle="199" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0262" town="Town12">
  <waypoints>
   <position x="-277.2" y="5126.0" z="373.7" />
   <position x="-285.0" y="5107.6" z="373.8" />
   <position x="-289.2" y="5090.4" z="373.8" />
   <position x="-274.9" y="5077.5" z="373.8" />
   <position x="-267.2" y="5071.2" z="373.7" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-279.6" y="5120.5" z="373.7" yaw="246.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="13" precipitation="0" fog_density="3" sun_altitude_angle="37" sun_azimuth_angle="10" precipitation_deposits="89" wetness="89" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-0-0263" town="Town06">
  <waypoints>
   <position x="540.5" y="248.2" z="0.0" />
   <position x="560.5" y="248.2" z="0.0" />
   <position x="580.5" y="248.2" z="0.0" />
   <position x="600.2" y="248.2" z="0.0" />
   <position x="621.9" y="245.6" z="0.0" />
   <position x="645.7" y="236.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="553.5" y="248.2" z="0.0" yaw="0.0" />
    <direction value="left" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="4" sun_altitude_angle="10" sun_azimuth_angle="353" precipitation_deposits="82" wetness="82" wind_intensity="15" />
  </weathers>
 </route>
 <route id="train-0-0264" town="Town10HD">
  <waypoints>
   <position x="-2.4" y="-57.5" z="0.0" />
   <position x="17.4" y="-57.4" z="0.0" />
   <position x="37.4" y="-57.4" z="0.0" />
   <position x="57.4" y="-57.4" z="0.0" />
   <position x="75.6" y="-55.8" z="0.0" />
   <position x="90.2" y="-46.7" z="0.0" />
   <position x="95.3" y="-39.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="8.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="47" />
    <speed value="55" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="9" sun_altitude_angle="67" sun_azimuth_angle="136" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0265" town="Town10HD">
  <waypoints>
   <position x="-8.8" y="-61.1" z="0.0" />
   <position x="10.4" y="-60.9" z="0.0" />
   <position x="30.4" y="-60.9" z="0.0" />
   <position x="50.4" y="-60.9" z="0.0" />
   <position x="70.2" y="-60.6" z="0.0" />
   <position x="87.7" y="-53.5" z="0.0" />
   <position x="97.9" y="-42.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="0.7" y="-61.0" z="0.0" yaw="0.9" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="39" to="136" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="91" fog_density="0" sun_altitude_angle="56" sun_azimuth_angle="154" precipitation_deposits="78" wetness="78" wind_intensity="65" />
  </weathers>
 </route>
 <route id="train-0-0266" town="Town01">
  <waypoints>
   <position x="334.8" y="154.7" z="0.0" />
   <position x="334.8" y="174.7" z="0.0" />
   <position x="333.1" y="192.8" z="0.0" />
   <position x="315.7" y="195.2" z="0.0" />
   <position x="295.7" y="195.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="334.8" y="160.7" z="0.0" yaw="90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="2" sun_altitude_angle="9" sun_azimuth_angle="13" precipitation_deposits="0" wetness="0" wind_intensity="88" />
  </weathers>
 </route>
 <route id="train-0-0267" town="Town06">
  <waypoints>
   <position x="524.2" y="148.6" z="0.0" />
   <position x="544.2" y="148.7" z="0.0" />
   <position x="564.2" y="148.7" z="0.0" />
   <position x="584.2" y="148.8" z="0.0" />
   <position x="604.2" y="148.9" z="0.0" />
   <position x="624.2" y="149.0" z="0.0" />
   <position x="636.2" y="149.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="535.2" y="148.6" z="0.0" yaw="0.2" />
    <direction value="right" />
    <distance value="46" />
    <speed value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="8" sun_altitude_angle="64" sun_azimuth_angle="357" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-0-0268" town="Town07">
  <waypoints>
   <position x="60.4" y="-95.3" z="7.0" />
   <position x="57.1" y="-75.5" z="5.4" />
   <position x="56.8" y="-55.0" z="3.7" />
   <position x="68.3" y="-38.0" z="2.1" />
   <position x="74.3" y="-21.2" z="0.6" />
   <position x="67.0" y="-3.3" z="0.0" />
   <position x="74.1" y="6.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="58.5" y="-84.4" z="6.1" yaw="99.4" />
    <direction value="right" />
    <distance value="42" />
    <frequency from="47" to="180" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="95" fog_density="8" sun_altitude_angle="46" sun_azimuth_angle="310" precipitation_deposits="72" wetness="72" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-0-0269" town="Town05">
  <waypoints>
   <position x="-180.3" y="193.8" z="9.0" />
   <position x="-160.9" y="199.8" z="8.8" />
   <position x="-140.7" y="201.6" z="8.5" />
   <position x="-120.7" y="201.6" z="8.3" />
   <position x="-100.7" y="201.6" z="8.1" />
   <position x="-80.7" y="201.6" z="7.0" />
   <position x="-70.7" y="201.6" z="5.9" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-167.8" y="198.1" z="8.8" yaw="15.3" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="76" fog_density="6" sun_altitude_angle="75" sun_azimuth_angle="295" precipitation_deposits="46" wetness="46" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0270" town="Town07">
  <waypoints>
   <position x="39.4" y="-219.7" z="2.6" />
   <position x="26.0" y="-235.5" z="1.1" />
   <position x="6.6" y="-241.1" z="-0.3" />
   <position x="-3.6" y="-224.6" z="0.0" />
   <position x="-3.8" y="-202.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="36.1" y="-226.3" z="2.1" yaw="-124.4" />
    <start_actor_flow x="-35.6" y="-242.1" z="1.7" />
    <end_actor_flow x="25.3" y="-229.6" z="1.3" />
    <flow_speed value="9" />
    <source_dist_interval from="15" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="54" fog_density="0" sun_altitude_angle="-23" sun_azimuth_angle="86" precipitation_deposits="82" wetness="82" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0271" town="Town05">
  <waypoints>
   <position x="96.0" y="32.9" z="0.0" />
   <position x="95.2" y="52.0" z="0.0" />
   <position x="88.3" y="68.1" z="0.0" />
   <position x="75.2" y="79.8" z="0.0" />
   <position x="57.5" y="84.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="95.8" y="45.8" z="0.0" yaw="91.6" />
    <direction value="right" />
    <distance value="42" />
    <crossing_angle value="10" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="6" sun_altitude_angle="15" sun_azimuth_angle="62" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0272" town="Town06">
  <waypoints>
   <position x="-6.9" y="197.5" z="0.0" />
   <position x="-6.7" y="217.5" z="0.0" />
   <position x="-6.4" y="236.7" z="0.0" />
   <position x="-6.0" y="256.7" z="0.0" />
   <position x="-5.7" y="276.2" z="0.0" />
   <position x="-5.5" y="291.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-6.9" y="200.5" z="0.0" yaw="89.5" />
    <start_actor_flow x="-40.7" y="246.6" z="0.0" />
    <end_actor_flow x="-5.6" y="282.2" z="0.0" />
    <flow_speed value="12" />
    <source_dist_interval from="18" to="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="45" fog_density="60" sun_altitude_angle="83" sun_azimuth_angle="50" precipitation_deposits="85" wetness="85" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-0-0273" town="Town10HD">
  <waypoints>
   <position x="-6.8" y="-57.6" z="0.0" />
   <position x="12.4" y="-57.4" z="0.0" />
   <position x="32.4" y="-57.4" z="0.0" />
   <position x="52.4" y="-57.4" z="0.0" />
   <position x="71.4" y="-56.9" z="0.0" />
   <position x="82.7" y="-52.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="26.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="90" fog_density="6" sun_altitude_angle="76" sun_azimuth_angle="276" precipitation_deposits="58" wetness="58" wind_intensity="72" />
  </weathers>
 </route>
 <route id="train-0-0274" town="Town10HD">
  <waypoints>
   <position x="16.4" y="-57.4" z="0.0" />
   <position x="36.4" y="-57.4" z="0.0" />
   <position x="56.4" y="-57.4" z="0.0" />
   <position x="74.8" y="-56.1" z="0.0" />
   <position x="89.6" y="-47.3" z="0.0" />
   <position x="98.2" y="-32.5" z="0.0" />
   <position x="99.5" y="-22.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="26.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="47" />
    <bicycle_speed value="9" />
    <bicycle_drive_distance value="55" />
    <speed value="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="4" sun_altitude_angle="8" sun_azimuth_angle="6" precipitation_deposits="0" wetness="0" wind_intensity="70" snow="93" />
  </weathers>
 </route>
 <route id="train-0-0275" town="Town07">
  <waypoints>
   <position x="57.0" y="-144.7" z="8.8" />
   <position x="47.4" y="-161.4" z="7.2" />
   <position x="44.4" y="-180.7" z="5.7" />
   <position x="42.8" y="-200.7" z="4.1" />
   <position x="39.1" y="-220.7" z="2.5" />
   <position x="25.1" y="-236.0" z="1.0" />
   <position x="15.8" y="-240.1" z="0.2" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="51.4" y="-152.6" z="8.0" yaw="240.1" />
    <direction value="right" />
    <distance value="44" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="64" />
    <frequency value="79" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="9" sun_altitude_angle="10" sun_azimuth_angle="164" precipitation_deposits="0" wetness="0" wind_intensity="73" />
  </weathers>
 </route>
 <route id="train-0-0276" town="Town12">
  <waypoints>
   <position x="-2513.9" y="4407.8" z="367.0" />
   <position x="-2513.6" y="4387.8" z="366.8" />
   <position x="-2512.9" y="4368.9" z="366.6" />
   <position x="-2511.9" y="4349.0" z="366.3" />
   <position x="-2510.6" y="4329.2" z="366.1" />
   <position x="-2509.0" y="4310.2" z="365.9" />
   <position x="-2507.0" y="4290.4" z="365.7" />
   <position x="-2506.0" y="4281.5" z="365.5" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-2513.9" y="4404.8" z="367.0" yaw="-89.3" />
    <other_actor_location x="-2531.7" y="4375.9" z="366.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="0" fog_density="68" sun_altitude_angle="52" sun_azimuth_angle="221" precipitation_deposits="0" wetness="0" wind_intensity="69" />
  </weathers>
 </route>
 <route id="train-0-0277" town="Town12">
  <waypoints>
   <position x="1321.6" y="4575.9" z="369.7" />
   <position x="1301.8" y="4572.7" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1271.9" y="4571.1" z="369.5" />
   <position x="1251.9" y="4568.9" z="369.4" />
   <position x="1231.7" y="4569.6" z="369.4" />
   <position x="1211.8" y="4573.1" z="369.5" />
   <position x="1192.4" y="4578.8" z="369.5" />
   <position x="1173.8" y="4586.4" z="369.4" />
   <position x="1155.6" y="4594.6" z="369.3" />
   <position x="1136.4" y="4603.2" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1319.6" y="4575.6" z="369.7" yaw="189.2" />
    <start_actor_flow x="1340.8" y="4582.3" z="369.7" />
    <end_actor_flow x="1133.1" y="4548.6" z="368.2" />
    <flow_speed value="12" />
    <source_dist_interval from="23" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="1" sun_altitude_angle="76" sun_azimuth_angle="92" precipitation_deposits="59" wetness="59" wind_intensity="82" />
  </weathers>
 </route>
 <route id="train-0-0278" town="Town12">
  <waypoints>
   <position x="1311.7" y="4574.3" z="369.7" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1262.0" y="4569.6" z="369.5" />
   <position x="1241.7" y="4568.9" z="369.4" />
   <position x="1221.6" y="4571.1" z="369.5" />
   <position x="1202.0" y="4575.7" z="369.5" />
   <position x="1183.0" y="4582.4" z="369.4" />
   <position x="1164.7" y="4590.5" z="369.4" />
   <position x="1146.4" y="4598.7" z="369.3" />
   <position x="1135.5" y="4603.6" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="1308.8" y="4573.8" z="369.6" yaw="189.2" />
    <start_actor_flow x="1330.9" y="4580.7" z="369.7" />
    <end_actor_flow x="1132.1" y="4548.4" z="368.2" />
    <flow_speed value="16" />
    <source_dist_interval from="38" to="80" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="1" sun_altitude_angle="-23" sun_azimuth_angle="158" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="train-0-0279" town="Town06">
  <waypoints>
   <position x="505.2" y="102.7" z="0.0" />
   <position x="513.0" y="84.9" z="0.0" />
   <position x="521.6" y="67.1" z="0.0" />
   <position x="534.7" y="55.2" z="0.0" />
   <position x="552.1" y="52.2" z="0.0" />
   <position x="572.1" y="52.2" z="0.0" />
   <position x="586.1" y="52.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="506.0" y="100.9" z="0.0" yaw="-66.8" />
    <start_actor_flow x="460.4" y="52.3" z="0.0" />
    <end_actor_flow x="570.1" y="52.2" z="0.0" />
    <flow_speed value="16" />
    <source_dist_interval from="53" to="83" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="0" sun_altitude_angle="76" sun_azimuth_angle="45" precipitation_deposits="52" wetness="52" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0280" town="Town01">
  <waypoints>
   <position x="396.3" y="113.5" z="0.0" />
   <position x="396.3" y="93.5" z="0.0" />
   <position x="396.3" y="73.5" z="0.0" />
   <position x="396.3" y="53.5" z="0.0" />
   <position x="396.4" y="33.5" z="0.0" />
   <position x="396.4" y="12.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="396.3" y="103.5" z="0.0" yaw="-90.0" />
    <direction value="right" />
    <distance value="50" />
    <offset value="0.23" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="12" precipitation="0" fog_density="0" sun_altitude_angle="74" sun_azimuth_angle="102" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0281" town="Town06">
  <waypoints>
   <position x="-247.3" y="186.9" z="0.0" />
   <position x="-247.4" y="206.1" z="0.0" />
   <position x="-240.8" y="223.3" z="0.0" />
   <position x="-226.5" y="234.1" z="0.0" />
   <position x="-207.7" y="236.6" z="0.0" />
   <position x="-198.2" y="236.6" z="0.0" />
   <position x="-188.2" y="240.1" z="0.0" />
   <position x="-179.2" y="240.1" z="0.0" />
   <position x="-164.2" y="240.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-247.5" y="193.8" z="0.0" yaw="91.0" />
    <start_actor_flow x="-265.2" y="240.2" z="0.0" />
    <end_actor_flow x="-188.2" y="240.1" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="16" to="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="51" fog_density="88" sun_altitude_angle="31" sun_azimuth_angle="4" precipitation_deposits="96" wetness="96" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-0-0282" town="Town05">
  <waypoints>
   <position x="-191.6" y="31.3" z="0.1" />
   <position x="-191.6" y="51.3" z="0.1" />
   <position x="-191.6" y="71.3" z="0.1" />
   <position x="-191.5" y="91.2" z="0.1" />
   <position x="-191.5" y="111.1" z="0.1" />
   <position x="-188.6" y="131.4" z="0.1" />
   <position x="-184.8" y="137.8" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-191.6" y="35.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-154.8" y="87.9" z="0.0" />
    <end_actor_flow x="-191.0" y="123.4" z="0.1" />
    <flow_speed value="10" />
    <source_dist_interval from="13" to="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="0" sun_altitude_angle="59" sun_azimuth_angle="88" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0283" town="Town07">
  <waypoints>
   <position x="-189.4" y="-33.8" z="0.0" />
   <position x="-169.4" y="-33.6" z="0.1" />
   <position x="-150.0" y="-38.2" z="0.3" />
   <position x="-148.5" y="-58.3" z="0.1" />
   <position x="-148.3" y="-75.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-184.4" y="-33.7" z="0.0" yaw="0.4" />
    <flow_speed value="9" />
    <source_dist_interval from="17" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="10" sun_altitude_angle="60" sun_azimuth_angle="145" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="train-0-0284" town="Town03">
  <waypoints>
   <position x="-82.0" y="-183.9" z="0.0" />
   <position x="-84.5" y="-162.6" z="0.0" />
   <position x="-83.2" y="-142.4" z="0.0" />
   <position x="-64.2" y="-136.1" z="0.0" />
   <position x="-44.2" y="-135.7" z="0.0" />
   <position x="-36.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-83.5" y="-178.1" z="0.0" yaw="-261.6" />
    <flow_speed value="8" />
    <source_dist_interval from="19" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="1" sun_altitude_angle="84" sun_azimuth_angle="332" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0285" town="Town12">
  <waypoints>
   <position x="-3634.6" y="1711.8" z="341.2" />
   <position x="-3616.8" y="1702.9" z="342.5" />
   <position x="-3600.6" y="1699.6" z="343.6" />
   <position x="-3592.3" y="1716.4" z="343.3" />
   <position x="-3587.4" y="1727.3" z="343.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-3631.1" y="1709.9" z="341.4" yaw="-27.3" />
    <flow_speed value="10" />
    <source_dist_interval from="17" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="62" fog_density="5" sun_altitude_angle="9" sun_azimuth_angle="221" precipitation_deposits="43" wetness="43" wind_intensity="69" />
  </weathers>
 </route>
 <route id="train-0-0286" town="Town12">
  <waypoints>
   <position x="-498.2" y="4369.0" z="374.1" />
   <position x="-498.1" y="4389.0" z="374.1" />
   <position x="-498.1" y="4408.5" z="374.1" />
   <position x="-498.1" y="4428.0" z="374.1" />
   <position x="-498.0" y="4440.0" z="374.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="-498.2" y="4375.0" z="374.1" yaw="89.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="7" sun_altitude_angle="-24" sun_azimuth_angle="89" precipitation_deposits="0" wetness="0" wind_intensity="87" />
  </weathers>
 </route>
 <route id="train-0-0287" town="Town03">
  <waypoints>
   <position x="-78.1" y="-96.4" z="-0.6" />
   <position x="-78.2" y="-116.4" z="-0.2" />
   <position x="-78.2" y="-135.9" z="0.0" />
   <position x="-77.8" y="-154.9" z="0.0" />
   <position x="-76.6" y="-176.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-78.1" y="-102.4" z="-0.5" yaw="269.8" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="49" fog_density="70" sun_altitude_angle="75" sun_azimuth_angle="347" precipitation_deposits="93" wetness="93" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0288" town="Town10HD">
  <waypoints>
   <position x="109.9" y="-13.4" z="0.0" />
   <position x="108.7" y="-33.8" z="0.0" />
   <position x="98.1" y="-53.6" z="0.0" />
   <position x="79.2" y="-65.7" z="0.0" />
   <position x="57.8" y="-67.9" z="0.0" />
   <position x="37.8" y="-67.9" z="0.0" />
   <position x="28.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="110.0" y="-23.7" z="0.0" yaw="-90.6" />
    <direction value="right" />
    <distance value="43" />
    <speed value="57" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="2" sun_altitude_angle="8" sun_azimuth_angle="72" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="train-0-0289" town="Town05">
  <waypoints>
   <position x="-268.6" y="-19.2" z="0.0" />
   <position x="-268.5" y="-39.2" z="0.0" />
   <position x="-268.3" y="-59.0" z="0.0" />
   <position x="-261.2" y="-76.3" z="0.0" />
   <position x="-245.7" y="-86.7" z="0.0" />
   <position x="-227.4" y="-88.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-268.6" y="-32.2" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="54" to="120" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="8" sun_altitude_angle="-86" sun_azimuth_angle="11" precipitation_deposits="0" wetness="0" wind_intensity="58" snow="88" />
  </weathers>
 </route>
 <route id="train-0-0290" town="Town12">
  <waypoints>
   <position x="1964.6" y="4848.0" z="364.2" />
   <position x="1964.5" y="4828.0" z="364.1" />
   <position x="1964.4" y="4808.0" z="364.0" />
   <position x="1964.4" y="4788.0" z="363.9" />
   <position x="1964.3" y="4768.0" z="363.7" />
   <position x="1964.2" y="4761.0" z="363.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="1964.5" y="4837.0" z="364.1" yaw="269.8" />
    <direction value="right" />
    <distance value="46" />
    <crossing_angle value="12" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="81" fog_density="72" sun_altitude_angle="0" sun_azimuth_angle="232" precipitation_deposits="100" wetness="100" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0291" town="Town12">
  <waypoints>
   <position x="674.6" y="3514.9" z="371.4" />
   <position x="674.8" y="3534.9" z="371.5" />
   <position x="674.9" y="3554.9" z="371.6" />
   <position x="675.1" y="3574.9" z="371.7" />
   <position x="676.8" y="3594.7" z="371.8" />
   <position x="692.7" y="3597.4" z="371.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="674.7" y="3524.9" z="371.4" yaw="89.6" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="3" sun_altitude_angle="19" sun_azimuth_angle="33" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-0-0292" town="Town12">
  <waypoints>
   <position x="3197.0" y="4865.6" z="367.3" />
   <position x="3200.2" y="4845.9" z="367.3" />
   <position x="3203.4" y="4826.1" z="367.2" />
   <position x="3206.6" y="4806.4" z="367.2" />
   <position x="3209.7" y="4786.6" z="367.2" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="3197.0" y="4865.6" z="367.3" yaw="279.1" />
    <direction value="right" />
    <front_vehicle_distance value="12" />
    <behind_vehicle_distance value="11" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="53" fog_density="98" sun_altitude_angle="33" sun_azimuth_angle="237" precipitation_deposits="98" wetness="98" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0293" town="Town01">
  <waypoints>
   <position x="338.8" y="174.7" z="0.0" />
   <position x="338.8" y="154.7" z="0.0" />
   <position x="336.6" y="133.9" z="0.0" />
   <position x="316.6" y="129.5" z="0.0" />
   <position x="298.6" y="129.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="338.8" y="168.7" z="0.0" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="62" fog_density="5" sun_altitude_angle="19" sun_azimuth_angle="288" precipitation_deposits="83" wetness="83" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0294" town="Town10HD">
  <waypoints>
   <position x="-26.8" y="-61.3" z="0.0" />
   <position x="-6.8" y="-61.1" z="0.0" />
   <position x="7.4" y="-60.9" z="0.0" />
   <position x="18.4" y="-57.4" z="0.0" />
   <position x="22.4" y="-57.4" z="0.0" />
   <position x="42.4" y="-57.4" z="0.0" />
   <position x="53.4" y="-57.4" z="0.0" />
   <position x="64.4" y="-60.9" z="0.0" />
   <position x="72.1" y="-60.3" z="0.0" />
   <position x="89.2" y="-52.4" z="0.0" />
   <position x="94.0" y="-47.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="-26.8" y="-61.3" z="0.0" yaw="0.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="93" sun_altitude_angle="-47" sun_azimuth_angle="299" precipitation_deposits="0" wetness="0" wind_intensity="59" />
  </weathers>
 </route>
 <route id="train-0-0295" town="Town10HD">
  <waypoints>
   <position x="-48.8" y="-24.4" z="0.0" />
   <position x="-48.8" y="-5.2" z="0.0" />
   <position x="-45.9" y="13.5" z="0.0" />
   <position x="-28.7" y="24.6" z="0.0" />
   <position x="-9.7" y="24.7" z="0.0" />
   <position x="0.3" y="24.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="-48.8" y="-19.4" z="0.0" yaw="90.4" />
    <flow_speed value="12" />
    <source_dist_interval from="22" to="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="3" sun_altitude_angle="11" sun_azimuth_angle="17" precipitation_deposits="0" wetness="0" wind_intensity="87" />
  </weathers>
 </route>
 <route id="train-0-0296" town="Town10HD">
  <waypoints>
   <position x="4.4" y="-64.4" z="0.0" />
   <position x="-15.3" y="-64.7" z="0.0" />
   <position x="-34.9" y="-64.8" z="0.0" />
   <position x="-48.5" y="-49.3" z="0.0" />
   <position x="-48.7" y="-29.4" z="0.0" />
   <position x="-48.9" y="-14.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-1.6" y="-64.5" z="0.0" yaw="-179.1" />
    <flow_speed value="9" />
    <source_dist_interval from="18" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="6" sun_altitude_angle="85" sun_azimuth_angle="245" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-0-0297" town="Town05">
  <waypoints>
   <position x="-92.4" y="6.3" z="0.0" />
   <position x="-72.4" y="6.2" z="0.0" />
   <position x="-55.4" y="9.2" z="0.1" />
   <position x="-54.0" y="27.6" z="0.1" />
   <position x="-54.1" y="37.9" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-87.4" y="6.3" z="0.0" yaw="359.9" />
    <flow_speed value="8" />
    <source_dist_interval from="19" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="33" fog_density="8" sun_altitude_angle="87" sun_azimuth_angle="108" precipitation_deposits="92" wetness="92" wind_intensity="23" />
  </weathers>
 </route>
 <route id="train-0-0298" town="Town12">
  <waypoints>
   <position x="3317.5" y="3098.0" z="367.3" />
   <position x="3297.5" y="3098.0" z="367.2" />
   <position x="3277.5" y="3098.1" z="367.1" />
   <position x="3257.5" y="3098.2" z="366.9" />
   <position x="3237.5" y="3098.3" z="366.8" />
   <position x="3217.5" y="3098.4" z="366.6" />
   <position x="3197.5" y="3098.5" z="366.3" />
   <position x="3182.5" y="3098.6" z="366.2" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="3307.5" y="3098.0" z="367.3" yaw="179.7" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="6" sun_altitude_angle="38" sun_azimuth_angle="244" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0299" town="Town10HD">
  <waypoints>
   <position x="-45.3" y="-7.8" z="0.0" />
   <position x="-45.3" y="-27.2" z="0.0" />
   <position x="-45.1" y="-46.3" z="0.0" />
   <position x="-52.6" y="-65.7" z="0.0" />
   <position x="-72.3" y="-68.7" z="0.0" />
   <position x="-93.8" y="-61.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-45.4" y="-14.8" z="0.0" yaw="270.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="0" sun_altitude_angle="-31" sun_azimuth_angle="267" precipitation_deposits="0" wetness="0" wind_intensity="79" />
  </weathers>
 </route>
 <route id="train-0-0300" town="Town03">
  <waypoints>
   <position x="-53.4" y="-139.4" z="0.0" />
   <position x="-71.6" y="-141.1" z="0.0" />
   <position x="-74.2" y="-157.7" z="0.0" />
   <position x="-72.5" y="-179.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-57.4" y="-139.5" z="0.0" yaw="-178.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="10" sun_altitude_angle="2" sun_azimuth_angle="193" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="train-0-0301" town="Town05">
  <waypoints>
   <position x="-272.1" y="-21.2" z="0.0" />
   <position x="-270.3" y="-0.6" z="0.0" />
   <position x="-249.9" y="3.2" z="0.0" />
   <position x="-225.9" y="3.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-272.2" y="-17.2" z="0.0" yaw="90.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="1" sun_altitude_angle="65" sun_azimuth_angle="352" precipitation_deposits="99" wetness="99" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0302" town="Town01">
  <waypoints>
   <position x="114.7" y="195.1" z="0.0" />
   <position x="94.7" y="196.3" z="0.0" />
   <position x="88.4" y="215.3" z="0.0" />
   <position x="88.4" y="237.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="109.7" y="195.1" z="0.0" yaw="180.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="13" precipitation="0" fog_density="9" sun_altitude_angle="-76" sun_azimuth_angle="287" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-0-0303" town="Town05">
  <waypoints>
   <position x="-188.1" y="34.2" z="0.1" />
   <position x="-188.1" y="14.3" z="0.1" />
   <position x="-202.0" y="-0.5" z="0.0" />
   <position x="-221.4" y="-0.4" z="0.0" />
   <position x="-229.4" y="-0.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-188.1" y="30.2" z="0.1" yaw="-90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="1" sun_altitude_angle="14" sun_azimuth_angle="107" precipitation_deposits="0" wetness="0" wind_intensity="16" snow="78" />
  </weathers>
 </route>
 <route id="train-0-0304" town="Town12">
  <waypoints>
   <position x="1364.9" y="5202.1" z="370.7" />
   <position x="1364.8" y="5182.1" z="370.8" />
   <position x="1364.7" y="5162.1" z="370.8" />
   <position x="1364.7" y="5142.1" z="370.8" />
   <position x="1364.6" y="5122.1" z="370.8" />
   <position x="1364.6" y="5110.1" z="370.8" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1364.8" y="5191.1" z="370.8" yaw="269.8" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="36" to="94" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="72" fog_density="47" sun_altitude_angle="71" sun_azimuth_angle="275" precipitation_deposits="90" wetness="90" wind_intensity="82" />
  </weathers>
 </route>
 <route id="train-0-0305" town="Town01">
  <waypoints>
   <position x="334.8" y="89.0" z="0.0" />
   <position x="334.8" y="109.0" z="0.0" />
   <position x="333.5" y="126.9" z="0.0" />
   <position x="316.6" y="129.5" z="0.0" />
   <position x="294.6" y="129.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="334.8" y="95.0" z="0.0" yaw="90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="99" fog_density="96" sun_altitude_angle="84" sun_azimuth_angle="143" precipitation_deposits="42" wetness="42" wind_intensity="25" />
  </weathers>
 </route>
 <route id="train-0-0306" town="Town03">
  <waypoints>
   <position x="151.2" y="-174.0" z="1.1" />
   <position x="150.9" y="-154.0" z="5.7" />
   <position x="147.0" y="-137.5" z="8.1" />
   <position x="129.7" y="-135.5" z="8.0" />
   <position x="114.7" y="-135.8" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="151.1" y="-167.0" z="2.6" yaw="91.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="97" fog_density="8" sun_altitude_angle="73" sun_azimuth_angle="159" precipitation_deposits="84" wetness="84" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-0-0307" town="Town10HD">
  <waypoints>
   <position x="106.4" y="-15.4" z="0.0" />
   <position x="104.8" y="-35.0" z="0.0" />
   <position x="94.1" y="-52.7" z="0.0" />
   <position x="76.1" y="-63.0" z="0.0" />
   <position x="55.8" y="-64.4" z="0.0" />
   <position x="33.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="106.3" y="-26.8" z="0.0" yaw="-95.0" />
    <direction value="right" />
    <distance value="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="36" fog_density="8" sun_altitude_angle="62" sun_azimuth_angle="8" precipitation_deposits="81" wetness="81" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0308" town="Town06">
  <waypoints>
   <position x="509.2" y="148.5" z="0.0" />
   <position x="529.2" y="148.6" z="0.0" />
   <position x="549.2" y="148.7" z="0.0" />
   <position x="569.2" y="148.8" z="0.0" />
   <position x="589.2" y="148.8" z="0.0" />
   <position x="609.2" y="148.9" z="0.0" />
   <position x="627.2" y="149.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="522.2" y="148.6" z="0.0" yaw="0.2" />
    <direction value="right" />
    <distance value="36" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="8" sun_altitude_angle="38" sun_azimuth_angle="125" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0309" town="Town05">
  <waypoints>
   <position x="103.4" y="-19.2" z="0.0" />
   <position x="103.5" y="-39.2" z="0.0" />
   <position x="101.3" y="-59.5" z="0.0" />
   <position x="90.7" y="-77.2" z="0.0" />
   <position x="73.5" y="-88.5" z="0.0" />
   <position x="53.1" y="-91.3" z="0.0" />
   <position x="47.1" y="-91.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="103.5" y="-29.2" z="0.0" yaw="-89.8" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="39" to="189" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="0" sun_altitude_angle="10" sun_azimuth_angle="59" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0310" town="Town12">
  <waypoints>
   <position x="2364.9" y="5698.6" z="370.1" />
   <position x="2384.9" y="5698.6" z="370.2" />
   <position x="2400.5" y="5703.7" z="370.2" />
   <position x="2401.0" y="5722.5" z="370.2" />
   <position x="2401.1" y="5736.5" z="370.2" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="2367.9" y="5698.6" z="370.1" yaw="-0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="8" sun_altitude_angle="48" sun_azimuth_angle="70" precipitation_deposits="0" wetness="0" wind_intensity="49" />
  </weathers>
 </route>
 <route id="train-0-0311" town="Town10HD">
  <waypoints>
   <position x="3.7" y="-60.9" z="0.0" />
   <position x="23.4" y="-60.9" z="0.0" />
   <position x="43.4" y="-60.9" z="0.0" />
   <position x="63.4" y="-60.9" z="0.0" />
   <position x="82.0" y="-57.0" z="0.0" />
   <position x="96.3" y="-44.7" z="0.0" />
   <position x="102.8" y="-26.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="14.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="left" />
    <distance value="39" />
    <speed value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="6" sun_altitude_angle="35" sun_azimuth_angle="33" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-0-0312" town="Town07">
  <waypoints>
   <position x="25.7" y="-231.9" z="1.2" />
   <position x="36.9" y="-217.2" z="2.7" />
   <position x="39.9" y="-197.8" z="4.3" />
   <position x="41.3" y="-177.9" z="5.9" />
   <position x="45.3" y="-157.9" z="7.4" />
   <position x="56.2" y="-140.7" z="9.0" />
   <position x="60.8" y="-133.4" z="9.4" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="34.2" y="-223.2" z="2.2" yaw="58.9" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="58" to="155" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="0" fog_density="5" sun_altitude_angle="35" sun_azimuth_angle="197" precipitation_deposits="0" wetness="0" wind_intensity="79" snow="54" />
  </weathers>
 </route>
 <route id="train-0-0313" town="Town12">
  <waypoints>
   <position x="180.8" y="3100.3" z="353.5" />
   <position x="200.8" y="3100.3" z="353.6" />
   <position x="220.8" y="3100.3" z="353.8" />
   <position x="240.8" y="3100.3" z="354.3" />
   <position x="260.8" y="3100.2" z="355.0" />
   <position x="280.8" y="3100.2" z="355.7" />
   <position x="289.8" y="3100.2" z="356.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="191.8" y="3100.3" z="353.5" yaw="-0.1" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="7" sun_altitude_angle="46" sun_azimuth_angle="2" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0314" town="Town10HD">
  <waypoints>
   <position x="-0.6" y="-64.5" z="0.0" />
   <position x="-20.3" y="-64.7" z="0.0" />
   <position x="-40.4" y="-63.2" z="0.0" />
   <position x="-48.6" y="-44.1" z="0.0" />
   <position x="-48.8" y="-24.4" z="0.0" />
   <position x="-48.9" y="-12.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="-7.3" y="-64.6" z="0.0" yaw="180.6" />
    <start_actor_flow x="-82.7" y="-53.2" z="0.0" />
    <end_actor_flow x="-13.9" y="-55.3" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="7" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="7" sun_altitude_angle="72" sun_azimuth_angle="40" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0315" town="Town01">
  <waypoints>
   <position x="16.6" y="326.5" z="0.0" />
   <position x="2.4" y="320.7" z="0.0" />
   <position x="2.0" y="301.6" z="0.0" />
   <position x="2.0" y="281.6" z="0.0" />
   <position x="2.0" y="261.6" z="0.0" />
   <position x="2.0" y="250.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="5.5" y="325.3" z="0.0" yaw="215.2" />
    <direction value="right" />
    <distance value="48" />
    <crossing_angle value="1" />
    <blocker_model value="static.prop.advertisement" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="0" sun_altitude_angle="39" sun_azimuth_angle="35" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-0-0316" town="Town01">
  <waypoints>
   <position x="92.4" y="166.3" z="0.0" />
   <position x="92.4" y="146.3" z="0.0" />
   <position x="92.4" y="126.8" z="0.0" />
   <position x="92.4" y="107.8" z="0.0" />
   <position x="92.4" y="88.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="92.4" y="162.3" z="0.0" yaw="270.0" />
    <start_actor_flow x="120.6" y="129.4" z="0.0" />
    <end_actor_flow x="92.4" y="100.8" z="0.0" />
    <flow_speed value="13" />
    <source_dist_interval from="16" to="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="43" fog_density="5" sun_altitude_angle="64" sun_azimuth_angle="4" precipitation_deposits="77" wetness="77" wind_intensity="69" />
  </weathers>
 </route>
 <route id="train-0-0317" town="Town12">
  <waypoints>
   <position x="1987.1" y="4193.1" z="359.4" />
   <position x="1983.9" y="4212.8" z="359.4" />
   <position x="1980.7" y="4232.5" z="359.5" />
   <position x="1977.5" y="4252.3" z="359.7" />
   <position x="1973.6" y="4277.0" z="359.9" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="1983.3" y="4216.8" z="359.5" yaw="99.2" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="8" sun_altitude_angle="50" sun_azimuth_angle="53" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="train-0-0318" town="Town05">
  <waypoints>
   <position x="-226.1" y="-47.8" z="10.0" />
   <position x="-226.4" y="-67.8" z="10.0" />
   <position x="-226.7" y="-87.8" z="10.0" />
   <position x="-226.6" y="-106.7" z="10.0" />
   <position x="-223.4" y="-123.9" z="10.0" />
   <position x="-216.9" y="-140.1" z="10.0" />
   <position x="-210.4" y="-150.5" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="-226.3" y="-59.8" z="10.0" yaw="269.2" />
    <direction value="right" />
    <distance value="45" />
    <bicycle_speed value="10" />
    <bicycle_drive_distance value="80" />
    <speed value="56" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="7" sun_altitude_angle="10" sun_azimuth_angle="292" precipitation_deposits="0" wetness="0" wind_intensity="58" />
  </weathers>
 </route>
 <route id="train-0-0319" town="Town01">
  <waypoints>
   <position x="2.0" y="141.6" z="0.0" />
   <position x="2.0" y="121.6" z="0.0" />
   <position x="1.9" y="101.6" z="0.0" />
   <position x="1.9" y="81.6" z="0.0" />
   <position x="2.0" y="61.6" z="0.0" />
   <position x="2.0" y="41.6" z="0.0" />
   <position x="2.0" y="29.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="2.0" y="130.6" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="38" />
    <bicycle_speed value="8" />
    <bicycle_drive_distance value="102" />
    <frequency value="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="2" sun_altitude_angle="87" sun_azimuth_angle="252" precipitation_deposits="0" wetness="0" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-0-0320" town="Town06">
  <waypoints>
   <position x="-286.2" y="240.3" z="0.0" />
   <position x="-266.2" y="240.2" z="0.0" />
   <position x="-246.2" y="240.2" z="0.0" />
   <position x="-226.4" y="240.2" z="0.0" />
   <position x="-207.2" y="240.1" z="0.0" />
   <position x="-187.2" y="240.1" z="0.0" />
   <position x="-172.2" y="240.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-283.2" y="240.3" z="0.0" yaw="-0.1" />
    <other_actor_location x="-243.4" y="219.4" z="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="6" sun_altitude_angle="54" sun_azimuth_angle="320" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0321" town="Town06">
  <waypoints>
   <position x="411.1" y="141.1" z="0.0" />
   <position x="431.1" y="141.2" z="0.0" />
   <position x="439.1" y="141.2" z="0.0" />
   <position x="450.1" y="137.8" z="0.0" />
   <position x="460.5" y="137.7" z="0.0" />
   <position x="479.1" y="132.9" z="0.0" />
   <position x="493.9" y="121.9" z="0.0" />
   <position x="504.0" y="105.4" z="0.0" />
   <position x="507.1" y="98.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="418.1" y="141.1" z="0.0" yaw="0.2" />
    <start_actor_flow x="391.1" y="137.5" z="0.0" />
    <end_actor_flow x="528.3" y="138.1" z="0.0" />
    <flow_speed value="17" />
    <source_dist_interval from="18" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="72" fog_density="50" sun_altitude_angle="-24" sun_azimuth_angle="72" precipitation_deposits="47" wetness="47" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-0-0322" town="Town06">
  <waypoints>
   <position x="34.4" y="241.0" z="0.0" />
   <position x="54.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="83.8" y="237.6" z="0.0" />
   <position x="102.9" y="234.5" z="0.0" />
   <position x="120.2" y="226.1" z="0.0" />
   <position x="135.5" y="214.2" z="0.0" />
   <position x="150.5" y="198.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="38.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="15.0" y="237.6" z="0.0" />
    <end_actor_flow x="165.5" y="237.6" z="0.0" />
    <flow_speed value="16" />
    <source_dist_interval from="40" to="94" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="0" fog_density="75" sun_altitude_angle="10" sun_azimuth_angle="351" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="train-0-0323" town="Town06">
  <waypoints>
   <position x="189.6" y="81.7" z="0.0" />
   <position x="205.0" y="69.6" z="0.0" />
   <position x="221.0" y="59.9" z="0.0" />
   <position x="239.7" y="54.5" z="0.0" />
   <position x="259.2" y="52.4" z="0.0" />
   <position x="278.2" y="52.3" z="0.0" />
   <position x="291.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="194.3" y="78.0" z="0.0" yaw="322.0" />
    <start_actor_flow x="199.2" y="52.2" z="0.0" />
    <end_actor_flow x="282.4" y="52.3" z="0.0" />
    <flow_speed value="17" />
    <source_dist_interval from="36" to="78" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="4" sun_altitude_angle="53" sun_azimuth_angle="175" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-0-0324" town="Town05">
  <waypoints>
   <position x="46.8" y="-87.7" z="0.0" />
   <position x="66.3" y="-87.0" z="0.0" />
   <position x="83.6" y="-78.9" z="0.0" />
   <position x="95.6" y="-64.2" z="0.0" />
   <position x="100.0" y="-45.7" z="0.0" />
   <position x="100.0" y="-25.7" z="0.0" />
   <position x="99.9" y="-16.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="58.7" y="-87.9" z="0.0" yaw="1.8" />
    <direction value="right" />
    <distance value="55" />
    <offset value="0.40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="0" fog_density="77" sun_altitude_angle="4" sun_azimuth_angle="17" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="train-0-0325" town="Town06">
  <waypoints>
   <position x="507.8" y="96.6" z="0.0" />
   <position x="516.0" y="78.6" z="0.0" />
   <position x="525.1" y="62.5" z="0.0" />
   <position x="540.8" y="53.0" z="0.0" />
   <position x="559.1" y="52.2" z="0.0" />
   <position x="582.1" y="52.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="509.0" y="93.8" z="0.0" yaw="292.8" />
    <start_actor_flow x="460.4" y="52.3" z="0.0" />
    <end_actor_flow x="570.1" y="52.2" z="0.0" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="0" fog_density="4" sun_altitude_angle="-13" sun_azimuth_angle="313" precipitation_deposits="0" wetness="0" wind_intensity="99" snow="99" />
  </weathers>
 </route>
 <route id="train-0-0326" town="Town06">
  <waypoints>
   <position x="144.9" y="150.5" z="0.0" />
   <position x="164.9" y="150.6" z="0.0" />
   <position x="184.8" y="150.7" z="0.0" />
   <position x="204.8" y="150.8" z="0.0" />
   <position x="224.8" y="150.9" z="0.0" />
   <position x="244.8" y="150.9" z="0.0" />
   <position x="264.1" y="151.0" z="0.0" />
   <position x="280.1" y="151.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="147.9" y="150.5" z="0.0" yaw="0.2" />
    <start_actor_flow x="170.6" y="176.7" z="0.0" />
    <end_actor_flow x="272.1" y="151.0" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="14" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="1" sun_altitude_angle="0" sun_azimuth_angle="106" precipitation_deposits="96" wetness="96" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0327" town="Town12">
  <waypoints>
   <position x="2891.8" y="2214.8" z="352.1" />
   <position x="2891.6" y="2194.8" z="352.6" />
   <position x="2884.5" y="2176.8" z="353.3" />
   <position x="2864.9" y="2175.9" z="354.4" />
   <position x="2847.9" y="2175.9" z="355.3" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="2891.7" y="2211.8" z="352.2" yaw="269.6" />
    <flow_speed value="9" />
    <source_dist_interval from="19" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="10" sun_altitude_angle="14" sun_azimuth_angle="174" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-0-0328" town="Town07">
  <waypoints>
   <position x="-188.2" y="51.6" z="0.0" />
   <position x="-168.2" y="51.8" z="0.0" />
   <position x="-149.7" y="45.0" z="0.0" />
   <position x="-149.5" y="25.4" z="0.0" />
   <position x="-149.4" y="17.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-181.2" y="51.7" z="0.0" yaw="0.5" />
    <flow_speed value="8" />
    <source_dist_interval from="21" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="54" fog_density="9" sun_altitude_angle="5" sun_azimuth_angle="305" precipitation_deposits="69" wetness="69" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-0-0329" town="Town12">
  <waypoints>
   <position x="2814.5" y="1943.8" z="352.4" />
   <position x="2794.5" y="1943.9" z="351.9" />
   <position x="2776.6" y="1941.8" z="351.3" />
   <position x="2774.1" y="1924.2" z="350.4" />
   <position x="2774.0" y="1904.2" z="349.6" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="2811.5" y="1943.8" z="352.3" yaw="179.5" />
    <flow_speed value="11" />
    <source_dist_interval from="22" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="36" fog_density="1" sun_altitude_angle="66" sun_azimuth_angle="51" precipitation_deposits="44" wetness="44" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0330" town="Town01">
  <waypoints>
   <position x="298.6" y="330.6" z="0.0" />
   <position x="318.6" y="330.6" z="0.0" />
   <position x="337.7" y="330.6" z="0.0" />
   <position x="356.7" y="330.6" z="0.0" />
   <position x="373.7" y="330.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="301.6" y="330.6" z="0.0" yaw="-0.0" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="8" sun_altitude_angle="9" sun_azimuth_angle="263" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-0-0331" town="Town05">
  <waypoints>
   <position x="-184.6" y="-42.6" z="0.1" />
   <position x="-184.6" y="-62.6" z="0.1" />
   <position x="-184.6" y="-82.3" z="0.1" />
   <position x="-184.6" y="-102.3" z="0.1" />
   <position x="-183.1" y="-119.5" z="0.1" />
   <position x="-176.8" y="-129.0" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-184.6" y="-45.6" z="0.1" yaw="-90.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="42" fog_density="54" sun_altitude_angle="-18" sun_azimuth_angle="220" precipitation_deposits="66" wetness="66" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0332" town="Town12">
  <waypoints>
   <position x="7.2" y="6426.1" z="358.6" />
   <position x="-10.1" y="6435.8" z="358.4" />
   <position x="-27.7" y="6444.8" z="358.2" />
   <position x="-45.6" y="6453.1" z="358.0" />
   <position x="-63.9" y="6460.7" z="357.8" />
   <position x="-82.5" y="6467.6" z="357.6" />
   <position x="-97.5" y="6472.5" z="357.5" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="-1.4" y="6431.1" z="358.5" yaw="150.6" />
    <direction value="right" />
    <distance value="42" />
    <speed value="58" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="10" sun_altitude_angle="-67" sun_azimuth_angle="166" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-0-0333" town="Town05">
  <waypoints>
   <position x="103.5" y="-25.2" z="0.0" />
   <position x="103.5" y="-45.2" z="0.0" />
   <position x="98.9" y="-65.3" z="0.0" />
   <position x="86.1" y="-81.4" z="0.0" />
   <position x="67.5" y="-90.3" z="0.0" />
   <position x="47.1" y="-91.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="103.5" y="-35.2" z="0.0" yaw="-89.8" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="68" to="139" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="7" sun_altitude_angle="48" sun_azimuth_angle="141" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0334" town="Town12">
  <waypoints>
   <position x="1361.4" y="5052.5" z="370.8" />
   <position x="1361.5" y="5072.5" z="370.8" />
   <position x="1361.5" y="5092.5" z="370.8" />
   <position x="1361.6" y="5112.5" z="370.8" />
   <position x="1361.7" y="5132.5" z="370.8" />
   <position x="1361.7" y="5152.5" z="370.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="1361.5" y="5064.5" z="370.8" yaw="89.8" />
    <direction value="right" />
    <distance value="44" />
    <crossing_angle value="1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="0" fog_density="95" sun_altitude_angle="80" sun_azimuth_angle="174" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0335" town="Town12">
  <waypoints>
   <position x="1140.6" y="3755.5" z="367.4" />
   <position x="1137.3" y="3775.2" z="367.4" />
   <position x="1134.0" y="3794.9" z="367.4" />
   <position x="1130.7" y="3814.6" z="367.4" />
   <position x="1127.4" y="3834.4" z="367.4" />
   <position x="1138.1" y="3849.5" z="367.2" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="1138.5" y="3768.3" z="367.4" yaw="99.5" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="4" sun_altitude_angle="87" sun_azimuth_angle="191" precipitation_deposits="52" wetness="52" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0336" town="Town12">
  <waypoints>
   <position x="3446.7" y="4789.4" z="368.0" />
   <position x="3450.0" y="4769.6" z="368.0" />
   <position x="3453.3" y="4749.9" z="368.0" />
   <position x="3456.7" y="4730.2" z="368.0" />
   <position x="3460.3" y="4708.5" z="368.1" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="3446.7" y="4789.4" z="368.0" yaw="279.6" />
    <direction value="right" />
    <front_vehicle_distance value="9" />
    <behind_vehicle_distance value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="24" precipitation="0" fog_density="8" sun_altitude_angle="-16" sun_azimuth_angle="337" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0337" town="Town12">
  <waypoints>
   <position x="-498.2" y="4374.0" z="374.1" />
   <position x="-498.1" y="4394.0" z="374.1" />
   <position x="-488.0" y="4408.6" z="374.1" />
   <position x="-468.0" y="4408.5" z="374.1" />
   <position x="-457.0" y="4408.5" z="374.1" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="-498.1" y="4381.0" z="374.1" yaw="89.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="9" sun_altitude_angle="2" sun_azimuth_angle="134" precipitation_deposits="0" wetness="0" wind_intensity="49" />
  </weathers>
 </route>
 <route id="train-0-0338" town="Town03">
  <waypoints>
   <position x="233.0" y="88.7" z="0.2" />
   <position x="232.5" y="108.7" z="0.5" />
   <position x="232.3" y="117.6" z="0.7" />
   <position x="228.5" y="128.6" z="0.9" />
   <position x="228.2" y="138.6" z="1.1" />
   <position x="225.0" y="155.1" z="1.5" />
   <position x="221.1" y="169.0" z="1.8" />
   <position x="208.5" y="180.7" z="2.2" />
   <position x="197.0" y="187.1" z="2.5" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="233.0" y="88.7" z="0.2" yaw="91.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="74" fog_density="4" sun_altitude_angle="30" sun_azimuth_angle="291" precipitation_deposits="69" wetness="69" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0339" town="Town06">
  <waypoints>
   <position x="-3.4" y="197.4" z="0.0" />
   <position x="-3.2" y="217.5" z="0.0" />
   <position x="-2.1" y="237.2" z="0.0" />
   <position x="17.2" y="244.5" z="0.0" />
   <position x="36.4" y="244.5" z="0.0" />
   <position x="47.4" y="244.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="-3.4" y="204.5" z="0.0" yaw="449.3" />
    <flow_speed value="9" />
    <source_dist_interval from="24" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="5" sun_altitude_angle="81" sun_azimuth_angle="90" precipitation_deposits="0" wetness="0" wind_intensity="82" />
  </weathers>
 </route>
 <route id="train-0-0340" town="Town07">
  <waypoints>
   <position x="38.7" y="-221.7" z="2.5" />
   <position x="24.1" y="-236.5" z="0.9" />
   <position x="4.5" y="-240.5" z="-0.2" />
   <position x="-3.6" y="-222.6" z="0.0" />
   <position x="-3.8" y="-203.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="36.1" y="-226.3" z="2.1" yaw="-124.4" />
    <flow_speed value="11" />
    <source_dist_interval from="17" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="0" sun_altitude_angle="44" sun_azimuth_angle="325" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-0-0341" town="Town05">
  <waypoints>
   <position x="-169.6" y="-84.6" z="0.0" />
   <position x="-149.6" y="-84.6" z="0.0" />
   <position x="-133.0" y="-81.5" z="0.0" />
   <position x="-131.7" y="-63.9" z="0.0" />
   <position x="-131.9" y="-47.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-163.6" y="-84.6" z="0.0" yaw="0.1" />
    <flow_speed value="8" />
    <source_dist_interval from="17" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="42" precipitation="0" fog_density="4" sun_altitude_angle="15" sun_azimuth_angle="251" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0342" town="Town10HD">
  <waypoints>
   <position x="97.6" y="-48.8" z="0.0" />
   <position x="81.1" y="-61.3" z="0.0" />
   <position x="60.8" y="-64.4" z="0.0" />
   <position x="40.8" y="-64.4" z="0.0" />
   <position x="20.8" y="-64.4" z="0.0" />
   <position x="1.4" y="-64.5" z="0.0" />
   <position x="-22.3" y="-64.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="87.6" y="-57.9" z="0.0" yaw="-147.3" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="10" sun_altitude_angle="-71" sun_azimuth_angle="155" precipitation_deposits="0" wetness="0" wind_intensity="35" snow="69" />
  </weathers>
 </route>
 <route id="train-0-0343" town="Town12">
  <waypoints>
   <position x="2893.2" y="2444.6" z="349.5" />
   <position x="2893.0" y="2424.6" z="349.5" />
   <position x="2892.9" y="2405.3" z="349.5" />
   <position x="2892.8" y="2385.8" z="349.5" />
   <position x="2892.7" y="2369.8" z="349.5" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="2893.1" y="2437.6" z="349.5" yaw="269.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="14" precipitation="0" fog_density="10" sun_altitude_angle="6" sun_azimuth_angle="162" precipitation_deposits="88" wetness="88" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0344" town="Town10HD">
  <waypoints>
   <position x="-41.5" y="103.9" z="0.0" />
   <position x="-41.6" y="83.9" z="0.0" />
   <position x="-34.0" y="70.3" z="0.0" />
   <position x="-15.0" y="69.7" z="0.0" />
   <position x="2.0" y="69.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-41.5" y="99.9" z="0.0" yaw="-90.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="2" sun_altitude_angle="9" sun_azimuth_angle="66" precipitation_deposits="0" wetness="0" wind_intensity="71" snow="67" />
  </weathers>
 </route>
 <route id="train-0-0345" town="Town05">
  <waypoints>
   <position x="-265.3" y="33.8" z="0.0" />
   <position x="-265.5" y="14.6" z="0.0" />
   <position x="-255.9" y="6.7" z="0.0" />
   <position x="-230.9" y="6.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-265.4" y="27.8" z="0.0" yaw="-90.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="8" sun_altitude_angle="53" sun_azimuth_angle="137" precipitation_deposits="0" wetness="0" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-0-0346" town="Town01">
  <waypoints>
   <position x="88.4" y="97.2" z="0.0" />
   <position x="88.4" y="117.2" z="0.0" />
   <position x="99.7" y="133.4" z="0.0" />
   <position x="119.4" y="133.4" z="0.0" />
   <position x="133.4" y="133.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="88.4" y="101.2" z="0.0" yaw="90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="33" precipitation="0" fog_density="3" sun_altitude_angle="31" sun_azimuth_angle="143" precipitation_deposits="0" wetness="0" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0347" town="Town03">
  <waypoints>
   <position x="-118.7" y="0.3" z="0.0" />
   <position x="-98.7" y="0.4" z="0.0" />
   <position x="-79.2" y="-3.7" z="0.0" />
   <position x="-77.9" y="-24.4" z="-0.2" />
   <position x="-78.0" y="-35.4" z="-0.4" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-113.7" y="0.3" z="0.0" yaw="0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="0" sun_altitude_angle="37" sun_azimuth_angle="78" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-0-0348" town="Town12">
  <waypoints>
   <position x="1361.8" y="5197.5" z="370.8" />
   <position x="1361.9" y="5217.5" z="370.7" />
   <position x="1362.0" y="5237.5" z="370.7" />
   <position x="1362.0" y="5257.5" z="370.7" />
   <position x="1362.1" y="5277.1" z="370.6" />
   <position x="1383.1" y="5286.5" z="370.5" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1361.9" y="5210.5" z="370.7" yaw="89.8" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="31" to="91" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="2" sun_altitude_angle="41" sun_azimuth_angle="43" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0349" town="Town12">
  <waypoints>
   <position x="1102.2" y="4004.6" z="367.1" />
   <position x="1105.3" y="3984.8" z="367.2" />
   <position x="1105.4" y="3964.8" z="367.3" />
   <position x="1086.5" y="3957.0" z="367.6" />
   <position x="1067.7" y="3954.0" z="367.9" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="1102.8" y="4000.7" z="367.1" yaw="279.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="1" sun_altitude_angle="4" sun_azimuth_angle="298" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-0-0350" town="Town03">
  <waypoints>
   <position x="112.2" y="-191.2" z="0.0" />
   <position x="132.2" y="-190.7" z="0.0" />
   <position x="149.9" y="-188.2" z="-0.1" />
   <position x="151.2" y="-171.0" z="1.7" />
   <position x="150.8" y="-150.0" z="6.7" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="119.2" y="-191.0" z="0.0" yaw="1.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="87" sun_altitude_angle="2" sun_azimuth_angle="300" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-0-0351" town="Town10HD">
  <waypoints>
   <position x="-18.8" y="-57.7" z="0.0" />
   <position x="0.6" y="-57.5" z="0.0" />
   <position x="20.4" y="-57.4" z="0.0" />
   <position x="40.4" y="-57.4" z="0.0" />
   <position x="60.4" y="-57.4" z="0.0" />
   <position x="78.1" y="-55.0" z="0.0" />
   <position x="88.3" y="-48.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="-7.8" y="-57.6" z="0.0" yaw="0.6" />
    <direction value="left" />
    <distance value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="2" sun_altitude_angle="11" sun_azimuth_angle="146" precipitation_deposits="0" wetness="0" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0352" town="Town03">
  <waypoints>
   <position x="204.5" y="-193.4" z="0.0" />
   <position x="218.4" y="-186.8" z="0.0" />
   <position x="227.6" y="-173.7" z="0.0" />
   <position x="233.3" y="-156.6" z="0.0" />
   <position x="235.0" y="-138.7" z="0.0" />
   <position x="234.5" y="-118.7" z="0.0" />
   <position x="234.0" y="-99.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="213.9" y="-189.9" z="0.0" yaw="29.9" />
    <direction value="right" />
    <distance value="45" />
    <speed value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="5" sun_altitude_angle="72" sun_azimuth_angle="307" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="train-0-0353" town="Town07">
  <waypoints>
   <position x="-90.9" y="-208.5" z="7.2" />
   <position x="-109.5" y="-210.3" z="6.9" />
   <position x="-123.5" y="-222.7" z="5.2" />
   <position x="-137.3" y="-237.9" z="3.5" />
   <position x="-156.4" y="-245.6" z="1.7" />
   <position x="-175.8" y="-248.7" z="0.0" />
   <position x="-190.4" y="-245.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="-103.2" y="-208.4" z="7.3" yaw="191.2" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="53" to="124" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="32" fog_density="10" sun_altitude_angle="15" sun_azimuth_angle="118" precipitation_deposits="79" wetness="79" wind_intensity="23" />
  </weathers>
 </route>
 <route id="train-0-0354" town="Town06">
  <waypoints>
   <position x="-50.7" y="246.7" z="0.0" />
   <position x="-30.7" y="246.6" z="0.0" />
   <position x="-11.7" y="247.3" z="0.0" />
   <position x="-5.9" y="263.0" z="0.0" />
   <position x="-5.6" y="282.2" z="0.0" />
   <position x="-5.4" y="294.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-44.7" y="246.6" z="0.0" yaw="-0.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="3" sun_altitude_angle="72" sun_azimuth_angle="229" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0355" town="Town12">
  <waypoints>
   <position x="1552.0" y="4616.7" z="368.5" />
   <position x="1532.3" y="4613.5" z="369.1" />
   <position x="1512.6" y="4610.3" z="369.5" />
   <position x="1492.8" y="4607.0" z="369.8" />
   <position x="1473.1" y="4603.8" z="369.9" />
   <position x="1453.3" y="4600.6" z="369.8" />
   <position x="1432.6" y="4597.2" z="369.7" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="1542.2" y="4615.1" z="368.8" yaw="189.2" />
    <direction value="left" />
    <distance value="37" />
    <speed value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="1" sun_altitude_angle="0" sun_azimuth_angle="89" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-0-0356" town="Town07">
  <waypoints>
   <position x="-82.1" y="-211.9" z="6.6" />
   <position x="-100.3" y="-207.9" z="7.4" />
   <position x="-117.5" y="-215.4" z="6.1" />
   <position x="-129.6" y="-231.1" z="4.3" />
   <position x="-146.4" y="-242.8" z="2.6" />
   <position x="-166.3" y="-247.2" z="0.8" />
   <position x="-182.3" y="-248.8" z="-0.4" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-92.8" y="-208.1" z="7.3" yaw="171.5" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="44" to="121" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="81" fog_density="8" sun_altitude_angle="52" sun_azimuth_angle="89" precipitation_deposits="78" wetness="78" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0357" town="Town12">
  <waypoints>
   <position x="3666.0" y="5201.5" z="367.9" />
   <position x="3685.8" y="5204.7" z="367.9" />
   <position x="3705.5" y="5207.8" z="367.9" />
   <position x="3725.3" y="5211.0" z="367.9" />
   <position x="3745.0" y="5214.2" z="367.9" />
   <position x="3769.7" y="5218.2" z="367.9" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="3677.9" y="5203.4" z="367.9" yaw="9.2" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="9" sun_altitude_angle="-34" sun_azimuth_angle="331" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-0-0358" town="Town12">
  <waypoints>
   <position x="1284.8" y="4146.1" z="363.7" />
   <position x="1288.1" y="4126.4" z="363.7" />
   <position x="1287.6" y="4106.6" z="363.8" />
   <position x="1268.0" y="4101.0" z="364.1" />
   <position x="1255.2" y="4098.9" z="364.3" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="1285.7" y="4141.2" z="363.7" yaw="279.5" />
    <start_actor_flow x="1291.1" y="4078.2" z="363.8" />
    <end_actor_flow x="1282.8" y="4127.3" z="363.7" />
    <flow_speed value="11" />
    <source_dist_interval from="9" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="10" sun_altitude_angle="73" sun_azimuth_angle="305" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0359" town="Town10HD">
  <waypoints>
   <position x="98.9" y="-52.7" z="0.0" />
   <position x="80.3" y="-65.3" z="0.0" />
   <position x="58.8" y="-67.9" z="0.0" />
   <position x="38.8" y="-67.9" z="0.0" />
   <position x="19.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="91.3" y="-59.6" z="0.0" yaw="-144.4" />
    <direction value="right" />
    <distance value="43" />
    <crossing_angle value="7" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="3" sun_altitude_angle="72" sun_azimuth_angle="301" precipitation_deposits="0" wetness="0" wind_intensity="84" snow="75" />
  </weathers>
 </route>
 <route id="train-0-0360" town="Town07">
  <waypoints>
   <position x="-44.9" y="-243.4" z="2.5" />
   <position x="-25.9" y="-242.7" z="0.9" />
   <position x="-6.1" y="-239.4" z="-0.6" />
   <position x="12.8" y="-237.9" z="0.0" />
   <position x="29.5" y="-229.1" z="1.6" />
   <position x="35.6" y="-220.7" z="2.4" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-41.2" y="-244.1" z="2.2" yaw="-7.2" />
    <start_actor_flow x="-0.2" y="-209.4" z="0.0" />
    <end_actor_flow x="30.2" y="-228.4" z="1.6" />
    <flow_speed value="15" />
    <source_dist_interval from="23" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="0" sun_altitude_angle="68" sun_azimuth_angle="111" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0361" town="Town12">
  <waypoints>
   <position x="91.9" y="4042.2" z="370.8" />
   <position x="91.9" y="4022.2" z="370.5" />
   <position x="95.6" y="4003.4" z="370.0" />
   <position x="107.9" y="3988.9" z="369.6" />
   <position x="125.9" y="3982.3" z="369.2" />
   <position x="143.7" y="3982.0" z="368.8" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="92.4" y="4013.5" z="370.3" yaw="-80.5" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="33" fog_density="6" sun_altitude_angle="53" sun_azimuth_angle="47" precipitation_deposits="73" wetness="73" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-0-0362" town="Town12">
  <waypoints>
   <position x="-55.7" y="3083.1" z="361.6" />
   <position x="-75.7" y="3083.1" z="362.1" />
   <position x="-95.7" y="3083.1" z="362.5" />
   <position x="-115.7" y="3083.2" z="362.8" />
   <position x="-135.7" y="3083.2" z="363.0" />
   <position x="-155.7" y="3083.2" z="363.1" />
   <position x="-175.7" y="3083.2" z="363.1" />
   <position x="-188.7" y="3083.2" z="363.1" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="-67.7" y="3083.1" z="361.9" yaw="179.9" />
    <direction value="right" />
    <distance value="44" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="40" />
    <speed value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="54" fog_density="64" sun_altitude_angle="-51" sun_azimuth_angle="210" precipitation_deposits="45" wetness="45" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0363" town="Town05">
  <waypoints>
   <position x="-272.5" y="16.0" z="0.0" />
   <position x="-272.3" y="35.7" z="0.0" />
   <position x="-272.1" y="55.7" z="0.0" />
   <position x="-270.8" y="76.1" z="0.0" />
   <position x="-254.6" y="89.1" z="0.0" />
   <position x="-234.3" y="91.3" z="0.0" />
   <position x="-215.3" y="91.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="-272.4" y="26.7" z="0.0" yaw="89.4" />
    <direction value="right" />
    <distance value="36" />
    <bicycle_speed value="12" />
    <bicycle_drive_distance value="88" />
    <frequency value="96" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="10" sun_altitude_angle="84" sun_azimuth_angle="41" precipitation_deposits="0" wetness="0" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-0-0364" town="Town06">
  <waypoints>
   <position x="144.9" y="150.5" z="0.0" />
   <position x="164.9" y="150.6" z="0.0" />
   <position x="184.8" y="150.7" z="0.0" />
   <position x="204.8" y="150.8" z="0.0" />
   <position x="224.8" y="150.9" z="0.0" />
   <position x="244.8" y="150.9" z="0.0" />
   <position x="264.1" y="151.0" z="0.0" />
   <position x="282.1" y="151.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="148.9" y="150.5" z="0.0" yaw="0.2" />
    <other_actor_location x="179.6" y="169.1" z="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="7" sun_altitude_angle="30" sun_azimuth_angle="316" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0365" town="Town06">
  <waypoints>
   <position x="419.1" y="141.1" z="0.0" />
   <position x="439.1" y="141.2" z="0.0" />
   <position x="450.1" y="137.8" z="0.0" />
   <position x="468.2" y="136.7" z="0.0" />
   <position x="485.7" y="129.0" z="0.0" />
   <position x="498.7" y="115.8" z="0.0" />
   <position x="509.0" y="93.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="425.1" y="141.2" z="0.0" yaw="0.2" />
    <start_actor_flow x="399.1" y="137.6" z="0.0" />
    <end_actor_flow x="533.3" y="138.1" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="16" to="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="94" fog_density="8" sun_altitude_angle="40" sun_azimuth_angle="307" precipitation_deposits="90" wetness="90" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0366" town="Town06">
  <waypoints>
   <position x="33.4" y="241.0" z="0.0" />
   <position x="53.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="82.9" y="237.6" z="0.0" />
   <position x="101.9" y="234.8" z="0.0" />
   <position x="119.4" y="226.6" z="0.0" />
   <position x="134.8" y="214.8" z="0.0" />
   <position x="147.3" y="202.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="36.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="14.0" y="237.6" z="0.0" />
    <end_actor_flow x="160.5" y="237.6" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="49" to="100" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="65" fog_density="8" sun_altitude_angle="32" sun_azimuth_angle="44" precipitation_deposits="48" wetness="48" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0367" town="Town12">
  <waypoints>
   <position x="2756.7" y="6184.6" z="371.9" />
   <position x="2736.6" y="6187.3" z="371.8" />
   <position x="2718.1" y="6189.6" z="371.7" />
   <position x="2698.5" y="6190.5" z="371.5" />
   <position x="2679.0" y="6189.7" z="371.4" />
   <position x="2659.6" y="6187.4" z="371.1" />
   <position x="2646.3" y="6185.2" z="371.0" />
   <position x="2635.9" y="6187.1" z="370.9" />
   <position x="2631.9" y="6186.4" z="370.9" />
   <position x="2612.2" y="6183.2" z="370.6" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="2754.7" y="6184.8" z="371.9" yaw="174.5" />
    <start_actor_flow x="2739.1" y="6204.0" z="372.0" />
    <end_actor_flow x="2635.9" y="6187.1" z="370.9" />
    <flow_speed value="15" />
    <source_dist_interval from="42" to="98" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="1" sun_altitude_angle="69" sun_azimuth_angle="344" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-0-0368" town="Town01">
  <waypoints>
   <position x="396.3" y="217.5" z="0.0" />
   <position x="396.3" y="197.5" z="0.0" />
   <position x="396.3" y="177.5" z="0.0" />
   <position x="396.3" y="157.5" z="0.0" />
   <position x="396.3" y="137.5" z="0.0" />
   <position x="396.3" y="117.5" z="0.0" />
   <position x="396.3" y="95.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="396.3" y="205.5" z="0.0" yaw="-90.0" />
    <direction value="right" />
    <distance value="56" />
    <offset value="0.42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="1" sun_altitude_angle="88" sun_azimuth_angle="343" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0369" town="Town12">
  <waypoints>
   <position x="-2547.4" y="4398.3" z="366.4" />
   <position x="-2535.4" y="4382.0" z="366.5" />
   <position x="-2526.1" y="4365.2" z="366.4" />
   <position x="-2518.9" y="4346.3" z="366.3" />
   <position x="-2514.3" y="4326.6" z="366.1" />
   <position x="-2512.2" y="4306.9" z="365.9" />
   <position x="-2510.2" y="4287.0" z="365.6" />
   <position x="-2509.4" y="4280.1" z="365.5" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-2543.0" y="4392.8" z="366.4" yaw="-52.3" />
    <start_actor_flow x="-2517.2" y="4391.7" z="366.8" />
    <end_actor_flow x="-2511.0" y="4295.0" z="365.7" />
    <flow_speed value="9" />
    <source_dist_interval from="12" to="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="0" sun_altitude_angle="42" sun_azimuth_angle="136" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0370" town="Town12">
  <waypoints>
   <position x="1200.7" y="6064.6" z="365.6" />
   <position x="1180.7" y="6064.7" z="365.6" />
   <position x="1161.3" y="6064.8" z="365.5" />
   <position x="1141.3" y="6064.9" z="365.4" />
   <position x="1121.3" y="6065.0" z="365.2" />
   <position x="1101.3" y="6065.1" z="365.1" />
   <position x="1085.8" y="6065.2" z="364.9" />
   <position x="1075.7" y="6061.8" z="364.8" />
   <position x="1072.7" y="6061.8" z="364.8" />
   <position x="1051.7" y="6061.9" z="364.6" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="1197.7" y="6064.6" z="365.6" yaw="179.7" />
    <start_actor_flow x="1182.9" y="6047.9" z="365.8" />
    <end_actor_flow x="1075.7" y="6061.8" z="364.8" />
    <flow_speed value="9" />
    <source_dist_interval from="17" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="8" sun_altitude_angle="1" sun_azimuth_angle="265" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-0-0371" town="Town03">
  <waypoints>
   <position x="-34.4" y="-139.0" z="0.0" />
   <position x="-54.4" y="-139.4" z="0.0" />
   <position x="-74.5" y="-139.0" z="0.0" />
   <position x="-85.2" y="-122.9" z="-0.1" />
   <position x="-85.1" y="-99.9" z="-0.5" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-37.4" y="-139.1" z="0.0" yaw="-178.8" />
    <flow_speed value="9" />
    <source_dist_interval from="20" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="6" sun_altitude_angle="72" sun_azimuth_angle="254" precipitation_deposits="0" wetness="0" wind_intensity="88" snow="84" />
  </weathers>
 </route>
 <route id="train-0-0372" town="Town07">
  <waypoints>
   <position x="-151.4" y="-74.7" z="0.0" />
   <position x="-151.6" y="-54.7" z="0.1" />
   <position x="-148.2" y="-35.1" z="0.2" />
   <position x="-128.5" y="-33.3" z="0.0" />
   <position x="-112.5" y="-33.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-151.4" y="-68.7" z="0.0" yaw="90.7" />
    <flow_speed value="9" />
    <source_dist_interval from="22" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="4" sun_altitude_angle="13" sun_azimuth_angle="231" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0373" town="Town05">
  <waypoints>
   <position x="-236.3" y="94.8" z="0.0" />
   <position x="-216.3" y="94.8" z="0.0" />
   <position x="-198.4" y="96.1" z="0.0" />
   <position x="-195.0" y="113.1" z="0.1" />
   <position x="-190.7" y="135.0" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-229.3" y="94.8" z="0.0" yaw="0.1" />
    <flow_speed value="11" />
    <source_dist_interval from="19" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="3" sun_altitude_angle="41" sun_azimuth_angle="312" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0374" town="Town12">
  <waypoints>
   <position x="246.0" y="3562.3" z="362.2" />
   <position x="246.0" y="3582.3" z="362.3" />
   <position x="246.0" y="3602.0" z="362.4" />
   <position x="246.0" y="3621.5" z="362.5" />
   <position x="246.0" y="3633.5" z="362.6" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="246.0" y="3565.3" z="362.2" yaw="90.0" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="7" sun_altitude_angle="60" sun_azimuth_angle="277" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0375" town="Town12">
  <waypoints>
   <position x="-1167.6" y="3921.4" z="354.2" />
   <position x="-1147.6" y="3921.5" z="354.3" />
   <position x="-1131.1" y="3925.3" z="354.7" />
   <position x="-1130.6" y="3944.1" z="354.9" />
   <position x="-1130.6" y="3959.1" z="355.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-1162.6" y="3921.4" z="354.2" yaw="0.4" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="66" sun_altitude_angle="-60" sun_azimuth_angle="107" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-0-0376" town="Town10HD">
  <waypoints>
   <position x="12.4" y="-60.9" z="0.0" />
   <position x="32.4" y="-60.9" z="0.0" />
   <position x="52.4" y="-60.9" z="0.0" />
   <position x="72.1" y="-60.3" z="0.0" />
   <position x="89.2" y="-52.4" z="0.0" />
   <position x="100.4" y="-37.1" z="0.0" />
   <position x="102.9" y="-26.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="24.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="left" />
    <distance value="38" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="6" sun_altitude_angle="-83" sun_azimuth_angle="134" precipitation_deposits="0" wetness="0" wind_intensity="13" />
  </weathers>
 </route>
 <route id="train-0-0377" town="Town07">
  <waypoints>
   <position x="41.4" y="-176.9" z="6.0" />
   <position x="45.7" y="-156.9" z="7.5" />
   <position x="56.8" y="-140.0" z="9.1" />
   <position x="64.0" y="-122.4" z="9.2" />
   <position x="61.9" y="-103.1" z="7.7" />
   <position x="58.3" y="-83.4" z="6.0" />
   <position x="56.2" y="-69.5" z="4.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="42.6" y="-166.7" z="6.7" yaw="437.8" />
    <direction value="right" />
    <distance value="36" />
    <frequency from="46" to="142" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="6" sun_altitude_angle="56" sun_azimuth_angle="163" precipitation_deposits="0" wetness="0" wind_intensity="47" />
  </weathers>
 </route>
 <route id="train-0-0378" town="Town12">
  <waypoints>
   <position x="676.2" y="3729.7" z="371.7" />
   <position x="676.4" y="3749.7" z="371.7" />
   <position x="676.5" y="3769.7" z="371.6" />
   <position x="676.7" y="3789.7" z="371.5" />
   <position x="683.2" y="3811.4" z="371.5" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="676.3" y="3739.7" z="371.7" yaw="89.6" />
    <direction value="right" />
    <distance value="48" />
    <crossing_angle value="7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="0" fog_density="1" sun_altitude_angle="-90" sun_azimuth_angle="149" precipitation_deposits="0" wetness="0" wind_intensity="74" snow="76" />
  </weathers>
 </route>
 <route id="train-0-0379" town="Town12">
  <waypoints>
   <position x="3406.3" y="5026.1" z="367.7" />
   <position x="3409.7" y="5006.4" z="367.7" />
   <position x="3413.1" y="4986.7" z="367.7" />
   <position x="3416.5" y="4967.0" z="367.8" />
   <position x="3419.9" y="4947.3" z="367.8" />
   <position x="3421.5" y="4938.4" z="367.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="3408.3" y="5014.3" z="367.7" yaw="279.8" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="10" sun_altitude_angle="69" sun_azimuth_angle="276" precipitation_deposits="0" wetness="0" wind_intensity="49" />
  </weathers>
 </route>
 <route id="train-0-0380" town="Town12">
  <waypoints>
   <position x="1361.5" y="5066.5" z="370.8" />
   <position x="1361.5" y="5086.5" z="370.8" />
   <position x="1361.6" y="5106.5" z="370.8" />
   <position x="1361.6" y="5126.5" z="370.8" />
   <position x="1361.7" y="5142.5" z="370.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="1361.5" y="5066.5" z="370.8" yaw="89.8" />
    <direction value="right" />
    <front_vehicle_distance value="10" />
    <behind_vehicle_distance value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="35" fog_density="46" sun_altitude_angle="69" sun_azimuth_angle="91" precipitation_deposits="73" wetness="73" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-0-0381" town="Town03">
  <waypoints>
   <position x="116.2" y="-191.1" z="0.0" />
   <position x="136.2" y="-190.6" z="0.0" />
   <position x="151.3" y="-185.8" z="0.0" />
   <position x="151.1" y="-167.0" z="2.6" />
   <position x="150.8" y="-151.0" z="6.4" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="121.2" y="-191.0" z="0.0" yaw="1.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="56" fog_density="5" sun_altitude_angle="69" sun_azimuth_angle="188" precipitation_deposits="70" wetness="70" wind_intensity="75" />
  </weathers>
 </route>
 <route id="train-0-0382" town="Town10HD">
  <waypoints>
   <position x="-23.8" y="-61.2" z="0.0" />
   <position x="-4.3" y="-61.0" z="0.0" />
   <position x="4.7" y="-60.9" z="0.0" />
   <position x="15.4" y="-57.4" z="0.0" />
   <position x="25.4" y="-57.4" z="0.0" />
   <position x="45.4" y="-57.4" z="0.0" />
   <position x="46.4" y="-57.4" z="0.0" />
   <position x="57.4" y="-60.9" z="0.0" />
   <position x="74.9" y="-59.7" z="0.0" />
   <position x="85.3" y="-55.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="-23.8" y="-61.2" z="0.0" yaw="0.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="88" fog_density="83" sun_altitude_angle="87" sun_azimuth_angle="304" precipitation_deposits="68" wetness="68" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0383" town="Town06">
  <waypoints>
   <position x="-3.4" y="196.4" z="0.0" />
   <position x="-3.2" y="216.5" z="0.0" />
   <position x="-2.5" y="236.1" z="0.0" />
   <position x="16.2" y="244.5" z="0.0" />
   <position x="35.4" y="244.5" z="0.0" />
   <position x="50.4" y="244.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="-3.4" y="203.5" z="0.0" yaw="449.4" />
    <flow_speed value="10" />
    <source_dist_interval from="22" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="33" fog_density="94" sun_altitude_angle="18" sun_azimuth_angle="332" precipitation_deposits="57" wetness="57" wind_intensity="82" />
  </weathers>
 </route>
 <route id="train-0-0384" town="Town10HD">
  <waypoints>
   <position x="-1.6" y="-64.5" z="0.0" />
   <position x="-21.3" y="-64.7" z="0.0" />
   <position x="-41.4" y="-62.6" z="0.0" />
   <position x="-48.6" y="-43.4" z="0.0" />
   <position x="-48.8" y="-23.4" z="0.0" />
   <position x="-48.8" y="-17.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-8.3" y="-64.6" z="0.0" yaw="180.6" />
    <flow_speed value="11" />
    <source_dist_interval from="15" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="0" sun_altitude_angle="69" sun_azimuth_angle="105" precipitation_deposits="0" wetness="0" wind_intensity="18" snow="52" />
  </weathers>
 </route>
 <route id="train-0-0385" town="Town06">
  <waypoints>
   <position x="-45.7" y="250.1" z="0.0" />
   <position x="-25.7" y="250.1" z="0.0" />
   <position x="-9.8" y="253.7" z="0.0" />
   <position x="-9.3" y="272.3" z="0.0" />
   <position x="-9.0" y="291.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-41.7" y="250.1" z="0.0" yaw="-0.2" />
    <flow_speed value="10" />
    <source_dist_interval from="17" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="6" sun_altitude_angle="63" sun_azimuth_angle="51" precipitation_deposits="0" wetness="0" wind_intensity="32" snow="86" />
  </weathers>
 </route>
 <route id="train-0-0386" town="Town05">
  <waypoints>
   <position x="-174.2" y="188.7" z="8.9" />
   <position x="-191.1" y="180.3" z="9.1" />
   <position x="-205.9" y="168.6" z="9.3" />
   <position x="-218.0" y="154.1" z="9.5" />
   <position x="-226.9" y="137.4" z="9.7" />
   <position x="-232.2" y="119.3" z="9.8" />
   <position x="-233.7" y="100.4" z="9.9" />
   <position x="-233.4" y="78.4" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="-183.7" y="184.5" z="9.0" yaw="207.1" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="0" sun_altitude_angle="19" sun_azimuth_angle="147" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0387" town="Town01">
  <waypoints>
   <position x="383.6" y="-2.0" z="0.0" />
   <position x="363.6" y="-2.0" z="0.0" />
   <position x="344.2" y="-2.0" z="0.0" />
   <position x="324.6" y="-2.0" z="0.0" />
   <position x="304.6" y="-2.0" z="0.0" />
   <position x="297.6" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="379.6" y="-2.0" z="0.0" yaw="-180.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="7" sun_altitude_angle="55" sun_azimuth_angle="339" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0388" town="Town07">
  <waypoints>
   <position x="-102.7" y="-21.0" z="0.0" />
   <position x="-100.2" y="-1.0" z="0.0" />
   <position x="-79.9" y="0.9" z="0.0" />
   <position x="-59.9" y="0.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-102.7" y="-17.0" z="0.0" yaw="90.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="10" sun_altitude_angle="58" sun_azimuth_angle="98" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-0-0389" town="Town12">
  <waypoints>
   <position x="-1326.0" y="3286.8" z="348.0" />
   <position x="-1324.9" y="3266.8" z="347.8" />
   <position x="-1336.9" y="3255.2" z="348.1" />
   <position x="-1358.9" y="3255.1" z="349.1" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-1325.5" y="3279.8" z="347.9" yaw="273.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="87" sun_altitude_angle="83" sun_azimuth_angle="186" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0390" town="Town01">
  <waypoints>
   <position x="119.0" y="55.5" z="0.0" />
   <position x="99.4" y="55.5" z="0.0" />
   <position x="88.4" y="71.2" z="0.0" />
   <position x="88.4" y="93.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="113.0" y="55.5" z="0.0" yaw="180.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="51" fog_density="3" sun_altitude_angle="6" sun_azimuth_angle="313" precipitation_deposits="97" wetness="97" wind_intensity="49" />
  </weathers>
 </route>
 <route id="train-0-0391" town="Town06">
  <waypoints>
   <position x="12.7" y="272.9" z="0.0" />
   <position x="13.3" y="254.9" z="0.0" />
   <position x="29.4" y="251.5" z="0.0" />
   <position x="54.4" y="251.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="12.7" y="268.9" z="0.0" yaw="-90.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="4" sun_altitude_angle="84" sun_azimuth_angle="144" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0392" town="Town12">
  <waypoints>
   <position x="3390.1" y="5119.6" z="367.9" />
   <position x="3393.5" y="5099.9" z="367.8" />
   <position x="3396.9" y="5080.2" z="367.8" />
   <position x="3400.3" y="5060.5" z="367.7" />
   <position x="3401.8" y="5040.2" z="367.7" />
   <position x="3377.7" y="5032.2" z="367.7" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="3392.2" y="5107.8" z="367.8" yaw="279.8" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="36" to="90" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="9" sun_altitude_angle="4" sun_azimuth_angle="2" precipitation_deposits="0" wetness="0" wind_intensity="13" />
  </weathers>
 </route>
 <route id="train-0-0393" town="Town01">
  <waypoints>
   <position x="338.9" y="37.4" z="0.0" />
   <position x="338.9" y="17.4" z="0.0" />
   <position x="331.7" y="-1.4" z="0.0" />
   <position x="311.6" y="-2.0" z="0.0" />
   <position x="299.6" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="338.9" y="32.4" z="0.0" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="52" fog_density="65" sun_altitude_angle="-53" sun_azimuth_angle="286" precipitation_deposits="92" wetness="92" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0394" town="Town06">
  <waypoints>
   <position x="-49.7" y="246.7" z="0.0" />
   <position x="-29.7" y="246.6" z="0.0" />
   <position x="-11.0" y="247.7" z="0.0" />
   <position x="-5.9" y="263.2" z="0.0" />
   <position x="-5.6" y="283.2" z="0.0" />
   <position x="-5.5" y="292.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-45.7" y="246.6" z="0.0" yaw="-0.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="0" sun_altitude_angle="33" sun_azimuth_angle="126" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0395" town="Town10HD">
  <waypoints>
   <position x="103.0" y="-39.9" z="0.0" />
   <position x="90.1" y="-56.1" z="0.0" />
   <position x="71.0" y="-64.0" z="0.0" />
   <position x="50.8" y="-64.4" z="0.0" />
   <position x="30.8" y="-64.4" z="0.0" />
   <position x="10.8" y="-64.4" z="0.0" />
   <position x="-6.3" y="-64.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="97.6" y="-48.8" z="0.0" yaw="-128.4" />
    <direction value="right" />
    <distance value="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="7" sun_altitude_angle="1" sun_azimuth_angle="11" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0396" town="Town10HD">
  <waypoints>
   <position x="98.8" y="-47.2" z="0.0" />
   <position x="83.0" y="-60.4" z="0.0" />
   <position x="62.8" y="-64.4" z="0.0" />
   <position x="42.8" y="-64.4" z="0.0" />
   <position x="22.8" y="-64.4" z="0.0" />
   <position x="3.4" y="-64.4" z="0.0" />
   <position x="-6.3" y="-64.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="91.0" y="-55.5" z="0.0" yaw="-141.5" />
    <direction value="left" />
    <distance value="39" />
    <speed value="57" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="68" sun_altitude_angle="52" sun_azimuth_angle="206" precipitation_deposits="0" wetness="0" wind_intensity="23" />
  </weathers>
 </route>
 <route id="train-0-0397" town="Town12">
  <waypoints>
   <position x="2234.0" y="5218.8" z="368.5" />
   <position x="2214.0" y="5219.1" z="368.3" />
   <position x="2194.0" y="5219.4" z="368.1" />
   <position x="2174.0" y="5219.7" z="367.9" />
   <position x="2154.0" y="5220.0" z="367.7" />
   <position x="2131.0" y="5220.4" z="367.5" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="2221.0" y="5219.0" z="368.3" yaw="179.2" />
    <direction value="right" />
    <distance value="44" />
    <frequency from="48" to="119" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="97" fog_density="6" sun_altitude_angle="-13" sun_azimuth_angle="163" precipitation_deposits="48" wetness="48" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-0-0398" town="Town06">
  <waypoints>
   <position x="13.0" y="290.9" z="0.0" />
   <position x="12.7" y="270.9" z="0.0" />
   <position x="14.2" y="253.6" z="0.0" />
   <position x="31.4" y="251.5" z="0.0" />
   <position x="47.4" y="251.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="12.9" y="285.9" z="0.0" yaw="-90.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="68" fog_density="80" sun_altitude_angle="12" sun_azimuth_angle="40" precipitation_deposits="45" wetness="45" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0399" town="Town10HD">
  <waypoints>
   <position x="101.0" y="-50.1" z="0.0" />
   <position x="83.5" y="-64.1" z="0.0" />
   <position x="61.8" y="-67.9" z="0.0" />
   <position x="41.8" y="-67.9" z="0.0" />
   <position x="21.8" y="-67.9" z="0.0" />
   <position x="2.5" y="-67.9" z="0.0" />
   <position x="-13.3" y="-68.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="94.0" y="-57.5" z="0.0" yaw="-140.0" />
    <direction value="right" />
    <distance value="39" />
    <speed value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="1" sun_altitude_angle="-51" sun_azimuth_angle="149" precipitation_deposits="61" wetness="61" wind_intensity="82" />
  </weathers>
 </route>
 <route id="train-0-0400" town="Town12">
  <waypoints>
   <position x="2577.1" y="4333.8" z="360.2" />
   <position x="2573.8" y="4353.5" z="360.4" />
   <position x="2570.5" y="4373.3" z="360.6" />
   <position x="2567.3" y="4393.0" z="360.8" />
   <position x="2564.0" y="4412.7" z="361.1" />
   <position x="2567.0" y="4432.5" z="361.3" />
   <position x="2578.1" y="4435.7" z="361.4" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="2575.4" y="4343.7" z="360.3" yaw="99.4" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="35" to="180" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="60" fog_density="84" sun_altitude_angle="9" sun_azimuth_angle="308" precipitation_deposits="62" wetness="62" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0401" town="Town05">
  <waypoints>
   <position x="-226.6" y="138.3" z="9.7" />
   <position x="-232.1" y="120.2" z="9.8" />
   <position x="-233.7" y="101.4" z="9.9" />
   <position x="-233.5" y="81.4" z="10.0" />
   <position x="-233.2" y="61.4" z="10.0" />
   <position x="-232.9" y="41.4" z="10.0" />
   <position x="-232.8" y="32.4" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-230.6" y="126.7" z="9.8" yaw="254.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="36" fog_density="90" sun_altitude_angle="78" sun_azimuth_angle="306" precipitation_deposits="69" wetness="69" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-0-0402" town="Town10HD">
  <waypoints>
   <position x="1.4" y="-64.5" z="0.0" />
   <position x="-18.3" y="-64.7" z="0.0" />
   <position x="-38.3" y="-64.1" z="0.0" />
   <position x="-48.6" y="-46.1" z="0.0" />
   <position x="-48.8" y="-26.4" z="0.0" />
   <position x="-48.8" y="-17.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="-2.6" y="-64.5" z="0.0" yaw="-179.2" />
    <start_actor_flow x="-82.7" y="-53.2" z="0.0" />
    <end_actor_flow x="-13.9" y="-55.3" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="15" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="4" sun_altitude_angle="12" sun_azimuth_angle="337" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="train-0-0403" town="Town03">
  <waypoints>
   <position x="247.1" y="-60.8" z="0.0" />
   <position x="247.6" y="-80.8" z="0.0" />
   <position x="248.1" y="-100.8" z="0.0" />
   <position x="248.6" y="-120.8" z="0.0" />
   <position x="249.0" y="-141.0" z="0.0" />
   <position x="247.7" y="-155.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="247.4" y="-72.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="41" />
    <crossing_angle value="4" />
    <blocker_model value="static.prop.vendingmachine" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="73" sun_altitude_angle="80" sun_azimuth_angle="176" precipitation_deposits="0" wetness="0" wind_intensity="23" />
  </weathers>
 </route>
 <route id="train-0-0404" town="Town05">
  <waypoints>
   <position x="-191.6" y="-42.3" z="0.1" />
   <position x="-191.6" y="-22.3" z="0.1" />
   <position x="-188.4" y="-2.1" z="0.0" />
   <position x="-169.3" y="3.0" z="0.0" />
   <position x="-151.3" y="2.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-191.6" y="-37.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-221.9" y="3.1" z="0.0" />
    <end_actor_flow x="-158.3" y="2.9" z="0.0" />
    <flow_speed value="13" />
    <source_dist_interval from="22" to="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="0" fog_density="5" sun_altitude_angle="84" sun_azimuth_angle="230" precipitation_deposits="0" wetness="0" wind_intensity="42" snow="73" />
  </weathers>
 </route>
 <route id="train-0-0405" town="Town07">
  <waypoints>
   <position x="-164.5" y="-243.6" z="1.0" />
   <position x="-145.6" y="-239.0" z="2.8" />
   <position x="-130.5" y="-227.2" z="4.5" />
   <position x="-117.7" y="-211.5" z="6.3" />
   <position x="-98.3" y="-204.6" z="7.4" />
   <position x="-78.4" y="-210.4" z="6.4" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="-143.9" y="-238.1" z="3.0" yaw="27.6" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="7" sun_altitude_angle="61" sun_azimuth_angle="134" precipitation_deposits="0" wetness="0" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-0-0406" town="Town10HD">
  <waypoints>
   <position x="109.9" y="-19.3" z="0.0" />
   <position x="106.6" y="-40.3" z="0.0" />
   <position x="93.1" y="-58.2" z="0.0" />
   <position x="72.6" y="-67.3" z="0.0" />
   <position x="51.8" y="-67.9" z="0.0" />
   <position x="31.8" y="-67.9" z="0.0" />
   <position x="9.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="109.2" y="-31.6" z="0.0" yaw="-100.8" />
    <direction value="right" />
    <distance value="38" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="75" />
    <speed value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="5" sun_altitude_angle="-22" sun_azimuth_angle="17" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="train-0-0407" town="Town05">
  <waypoints>
   <position x="-272.5" y="17.0" z="0.0" />
   <position x="-272.3" y="36.7" z="0.0" />
   <position x="-272.1" y="56.7" z="0.0" />
   <position x="-270.4" y="77.2" z="0.0" />
   <position x="-253.6" y="89.4" z="0.0" />
   <position x="-233.3" y="91.3" z="0.0" />
   <position x="-208.3" y="91.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="-272.4" y="28.7" z="0.0" yaw="89.4" />
    <direction value="right" />
    <distance value="37" />
    <bicycle_speed value="11" />
    <bicycle_drive_distance value="47" />
    <frequency value="98" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="66" fog_density="89" sun_altitude_angle="90" sun_azimuth_angle="241" precipitation_deposits="42" wetness="42" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-0-0408" town="Town12">
  <waypoints>
   <position x="3331.4" y="1506.7" z="339.3" />
   <position x="3351.4" y="1506.7" z="339.2" />
   <position x="3370.6" y="1506.6" z="339.2" />
   <position x="3390.6" y="1506.6" z="339.2" />
   <position x="3409.8" y="1506.5" z="339.6" />
   <position x="3430.8" y="1506.5" z="340.1" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="3337.4" y="1506.7" z="339.3" yaw="359.9" />
    <other_actor_location x="3393.3" y="1532.6" z="339.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="10" sun_altitude_angle="-27" sun_azimuth_angle="194" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0409" town="Town12">
  <waypoints>
   <position x="1320.6" y="4575.7" z="369.7" />
   <position x="1300.9" y="4572.5" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1270.9" y="4571.0" z="369.5" />
   <position x="1250.9" y="4568.8" z="369.4" />
   <position x="1230.6" y="4569.7" z="369.4" />
   <position x="1210.8" y="4573.4" z="369.5" />
   <position x="1191.5" y="4579.2" z="369.5" />
   <position x="1172.9" y="4586.8" z="369.4" />
   <position x="1154.7" y="4595.0" z="369.3" />
   <position x="1137.3" y="4602.8" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1314.7" y="4574.8" z="369.7" yaw="189.2" />
    <start_actor_flow x="1339.8" y="4582.2" z="369.7" />
    <end_actor_flow x="1134.1" y="4548.7" z="368.3" />
    <flow_speed value="13" />
    <source_dist_interval from="15" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="9" sun_altitude_angle="-86" sun_azimuth_angle="248" precipitation_deposits="92" wetness="92" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-0-0410" town="Town12">
  <waypoints>
   <position x="1313.7" y="4574.6" z="369.7" />
   <position x="1294.0" y="4571.4" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1264.0" y="4569.9" z="369.5" />
   <position x="1243.8" y="4568.8" z="369.4" />
   <position x="1223.6" y="4570.7" z="369.4" />
   <position x="1204.0" y="4575.2" z="369.5" />
   <position x="1184.9" y="4581.6" z="369.4" />
   <position x="1166.5" y="4589.7" z="369.4" />
   <position x="1148.3" y="4597.9" z="369.3" />
   <position x="1133.7" y="4604.4" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="1311.7" y="4574.3" z="369.7" yaw="189.2" />
    <start_actor_flow x="1332.9" y="4581.0" z="369.7" />
    <end_actor_flow x="1130.2" y="4548.1" z="368.2" />
    <flow_speed value="15" />
    <source_dist_interval from="48" to="84" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="7" sun_altitude_angle="89" sun_azimuth_angle="255" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0411" town="Town12">
  <waypoints>
   <position x="3974.5" y="4546.5" z="368.6" />
   <position x="3963.3" y="4563.3" z="368.5" />
   <position x="3954.4" y="4580.9" z="368.5" />
   <position x="3947.5" y="4599.9" z="368.4" />
   <position x="3942.9" y="4619.6" z="368.4" />
   <position x="3939.8" y="4639.2" z="368.4" />
   <position x="3936.0" y="4662.9" z="368.3" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="3973.3" y="4548.1" z="368.6" yaw="126.4" />
    <start_actor_flow x="3953.4" y="4553.6" z="368.4" />
    <end_actor_flow x="3938.0" y="4650.1" z="368.3" />
    <flow_speed value="16" />
    <source_dist_interval from="47" to="88" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="1" sun_altitude_angle="58" sun_azimuth_angle="33" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0412" town="Town12">
  <waypoints>
   <position x="362.6" y="5351.1" z="367.8" />
   <position x="362.4" y="5331.1" z="367.9" />
   <position x="362.3" y="5311.1" z="368.0" />
   <position x="362.2" y="5291.1" z="368.1" />
   <position x="362.1" y="5271.1" z="368.2" />
   <position x="362.0" y="5247.1" z="368.3" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="362.5" y="5340.1" z="367.8" yaw="269.7" />
    <direction value="right" />
    <distance value="60" />
    <offset value="0.27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="10" sun_altitude_angle="7" sun_azimuth_angle="312" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0413" town="Town12">
  <waypoints>
   <position x="-2551.5" y="4402.8" z="366.3" />
   <position x="-2538.8" y="4387.1" z="366.4" />
   <position x="-2528.4" y="4369.7" z="366.5" />
   <position x="-2520.8" y="4352.0" z="366.4" />
   <position x="-2515.4" y="4332.5" z="366.1" />
   <position x="-2512.7" y="4312.9" z="365.9" />
   <position x="-2510.8" y="4293.0" z="365.7" />
   <position x="-2509.8" y="4284.0" z="365.6" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-2547.4" y="4398.3" z="366.4" yaw="-49.5" />
    <start_actor_flow x="-2517.2" y="4391.7" z="366.8" />
    <end_actor_flow x="-2511.0" y="4295.0" z="365.7" />
    <flow_speed value="8" />
    <source_dist_interval from="14" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="2" sun_altitude_angle="-25" sun_azimuth_angle="279" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0414" town="Town05">
  <waypoints>
   <position x="-191.6" y="38.3" z="0.1" />
   <position x="-191.6" y="58.3" z="0.1" />
   <position x="-191.5" y="78.2" z="0.1" />
   <position x="-191.5" y="98.2" z="0.1" />
   <position x="-191.5" y="118.1" z="0.1" />
   <position x="-187.1" y="134.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-191.6" y="41.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-154.8" y="87.9" z="0.0" />
    <end_actor_flow x="-191.0" y="123.4" z="0.1" />
    <flow_speed value="10" />
    <source_dist_interval from="12" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="33" precipitation="0" fog_density="2" sun_altitude_angle="77" sun_azimuth_angle="35" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0415" town="Town03">
  <waypoints>
   <position x="-83.6" y="-176.9" z="0.0" />
   <position x="-84.8" y="-156.6" z="0.0" />
   <position x="-77.7" y="-138.3" z="0.0" />
   <position x="-58.2" y="-136.0" z="0.0" />
   <position x="-33.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-83.8" y="-173.6" z="0.0" yaw="93.3" />
    <flow_speed value="10" />
    <source_dist_interval from="23" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="9" sun_altitude_angle="56" sun_azimuth_angle="285" precipitation_deposits="0" wetness="0" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0416" town="Town07">
  <waypoints>
   <position x="-201.6" y="-70.5" z="0.0" />
   <position x="-201.6" y="-50.5" z="0.0" />
   <position x="-193.2" y="-33.8" z="0.0" />
   <position x="-173.4" y="-33.6" z="0.1" />
   <position x="-159.4" y="-33.5" z="0.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-201.6" y="-63.5" z="0.0" yaw="90.0" />
    <flow_speed value="8" />
    <source_dist_interval from="16" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="92" sun_altitude_angle="31" sun_azimuth_angle="333" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="train-0-0417" town="Town07">
  <waypoints>
   <position x="-159.3" y="-162.7" z="0.1" />
   <position x="-179.2" y="-162.9" z="0.1" />
   <position x="-196.2" y="-165.0" z="0.1" />
   <position x="-198.3" y="-182.2" z="0.0" />
   <position x="-198.3" y="-201.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-165.2" y="-162.7" z="0.1" yaw="-179.4" />
    <flow_speed value="10" />
    <source_dist_interval from="15" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="74" sun_altitude_angle="80" sun_azimuth_angle="97" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0418" town="Town06">
  <waypoints>
   <position x="9.6" y="294.0" z="0.0" />
   <position x="9.2" y="274.0" z="0.0" />
   <position x="9.3" y="255.1" z="0.0" />
   <position x="11.8" y="235.3" z="0.0" />
   <position x="11.8" y="215.4" z="0.0" />
   <position x="11.6" y="196.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="9.5" y="289.0" z="0.0" yaw="-90.9" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="67" fog_density="2" sun_altitude_angle="6" sun_azimuth_angle="8" precipitation_deposits="45" wetness="45" wind_intensity="64" />
  </weathers>
 </route>
 <route id="train-0-0419" town="Town10HD">
  <waypoints>
   <position x="83.0" y="66.4" z="0.0" />
   <position x="63.0" y="66.3" z="0.0" />
   <position x="43.1" y="66.3" z="0.0" />
   <position x="23.1" y="66.3" z="0.0" />
   <position x="3.1" y="66.3" z="0.0" />
   <position x="-3.9" y="66.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="76.0" y="66.3" z="0.0" yaw="-179.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="9" sun_altitude_angle="30" sun_azimuth_angle="339" precipitation_deposits="66" wetness="66" wind_intensity="68" />
  </weathers>
 </route>
 <route id="train-0-0420" town="Town05">
  <waypoints>
   <position x="-12.8" y="194.6" z="0.1" />
   <position x="-32.8" y="194.6" z="1.5" />
   <position x="-52.8" y="194.6" z="3.8" />
   <position x="-72.8" y="194.6" z="6.2" />
   <position x="-92.8" y="194.6" z="7.9" />
   <position x="-112.8" y="194.6" z="8.3" />
   <position x="-120.8" y="194.6" z="8.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="-25.8" y="194.6" z="0.9" yaw="180.0" />
    <direction value="left" />
    <distance value="36" />
    <speed value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="50" fog_density="68" sun_altitude_angle="-10" sun_azimuth_angle="342" precipitation_deposits="51" wetness="51" wind_intensity="58" />
  </weathers>
 </route>
 <route id="train-0-0421" town="Town05">
  <waypoints>
   <position x="-272.4" y="24.7" z="0.0" />
   <position x="-272.2" y="44.7" z="0.0" />
   <position x="-272.0" y="64.7" z="0.0" />
   <position x="-265.1" y="84.1" z="0.0" />
   <position x="-245.5" y="91.0" z="0.0" />
   <position x="-225.3" y="91.3" z="0.0" />
   <position x="-215.3" y="91.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-272.3" y="37.7" z="0.0" yaw="89.4" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="30" to="132" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="85" fog_density="4" sun_altitude_angle="56" sun_azimuth_angle="289" precipitation_deposits="66" wetness="66" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0422" town="Town12">
  <waypoints>
   <position x="-180.2" y="3523.7" z="367.1" />
   <position x="-180.0" y="3543.7" z="366.9" />
   <position x="-179.9" y="3563.7" z="366.6" />
   <position x="-179.8" y="3583.7" z="366.3" />
   <position x="-179.6" y="3603.7" z="366.1" />
   <position x="-179.6" y="3612.7" z="366.1" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="-180.1" y="3536.7" z="367.0" yaw="89.6" />
    <direction value="left" />
    <distance value="38" />
    <crossing_angle value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="4" sun_altitude_angle="3" sun_azimuth_angle="195" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0423" town="Town12">
  <waypoints>
   <position x="1059.6" y="4272.7" z="366.0" />
   <position x="1062.7" y="4252.9" z="366.1" />
   <position x="1065.9" y="4233.2" z="366.2" />
   <position x="1069.0" y="4213.4" z="366.4" />
   <position x="1072.2" y="4194.3" z="366.5" />
   <position x="1084.7" y="4191.3" z="366.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="1061.5" y="4260.8" z="366.1" yaw="279.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="0" fog_density="2" sun_altitude_angle="33" sun_azimuth_angle="89" precipitation_deposits="0" wetness="0" wind_intensity="55" snow="75" />
  </weathers>
 </route>
 <route id="train-0-0424" town="Town12">
  <waypoints>
   <position x="2786.3" y="4478.0" z="362.6" />
   <position x="2783.0" y="4497.7" z="362.8" />
   <position x="2779.7" y="4517.4" z="363.0" />
   <position x="2776.5" y="4537.2" z="363.3" />
   <position x="2773.1" y="4557.9" z="363.5" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="2786.3" y="4478.0" z="362.6" yaw="99.4" />
    <direction value="right" />
    <front_vehicle_distance value="10" />
    <behind_vehicle_distance value="11" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="77" fog_density="4" sun_altitude_angle="43" sun_azimuth_angle="142" precipitation_deposits="54" wetness="54" wind_intensity="75" />
  </weathers>
 </route>
 <route id="train-0-0425" town="Town01">
  <waypoints>
   <position x="92.4" y="97.8" z="0.0" />
   <position x="92.4" y="77.8" z="0.0" />
   <position x="94.3" y="60.7" z="0.0" />
   <position x="112.4" y="59.5" z="0.0" />
   <position x="130.4" y="59.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="92.4" y="93.8" z="0.0" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="88" fog_density="0" sun_altitude_angle="75" sun_azimuth_angle="177" precipitation_deposits="52" wetness="52" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-0-0426" town="Town10HD">
  <waypoints>
   <position x="110.0" y="-22.6" z="0.0" />
   <position x="104.7" y="-44.4" z="0.0" />
   <position x="92.2" y="-58.9" z="0.0" />
   <position x="85.8" y="-59.0" z="0.0" />
   <position x="83.9" y="-60.0" z="0.0" />
   <position x="63.8" y="-64.4" z="0.0" />
   <position x="57.8" y="-64.4" z="0.0" />
   <position x="47.8" y="-67.9" z="0.0" />
   <position x="34.8" y="-67.9" z="0.0" />
   <position x="14.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="110.0" y="-22.6" z="0.0" yaw="-89.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="6" sun_altitude_angle="16" sun_azimuth_angle="338" precipitation_deposits="51" wetness="51" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0427" town="Town10HD">
  <waypoints>
   <position x="-2.6" y="-64.5" z="0.0" />
   <position x="-22.3" y="-64.7" z="0.0" />
   <position x="-42.3" y="-61.9" z="0.0" />
   <position x="-48.7" y="-42.4" z="0.0" />
   <position x="-48.8" y="-22.4" z="0.0" />
   <position x="-48.9" y="-15.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="-9.3" y="-64.6" z="0.0" yaw="180.6" />
    <flow_speed value="11" />
    <source_dist_interval from="19" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="3" sun_altitude_angle="51" sun_azimuth_angle="36" precipitation_deposits="0" wetness="0" wind_intensity="89" snow="87" />
  </weathers>
 </route>
 <route id="train-0-0428" town="Town03">
  <waypoints>
   <position x="153.3" y="-90.8" z="8.0" />
   <position x="153.6" y="-110.8" z="8.0" />
   <position x="150.7" y="-130.3" z="8.0" />
   <position x="130.7" y="-135.5" z="8.0" />
   <position x="111.7" y="-135.9" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="153.4" y="-96.8" z="8.0" yaw="271.0" />
    <flow_speed value="12" />
    <source_dist_interval from="16" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="9" sun_altitude_angle="19" sun_azimuth_angle="336" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-0-0429" town="Town01">
  <waypoints>
   <position x="134.0" y="55.5" z="0.0" />
   <position x="114.0" y="55.5" z="0.0" />
   <position x="95.6" y="54.5" z="0.0" />
   <position x="92.4" y="38.1" z="0.0" />
   <position x="92.4" y="21.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="131.0" y="55.5" z="0.0" yaw="180.0" />
    <flow_speed value="9" />
    <source_dist_interval from="20" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="61" fog_density="2" sun_altitude_angle="20" sun_azimuth_angle="110" precipitation_deposits="83" wetness="83" wind_intensity="14" />
  </weathers>
 </route>
 <route id="train-0-0430" town="Town05">
  <waypoints>
   <position x="-243.8" y="-62.4" z="10.0" />
   <position x="-243.5" y="-42.4" z="10.0" />
   <position x="-243.2" y="-22.4" z="10.0" />
   <position x="-242.9" y="-2.4" z="10.0" />
   <position x="-243.1" y="17.4" z="10.0" />
   <position x="-243.3" y="37.4" z="10.0" />
   <position x="-243.6" y="57.4" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="-243.7" y="-52.4" z="10.0" yaw="89.2" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="0" fog_density="50" sun_altitude_angle="71" sun_azimuth_angle="123" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0431" town="Town05">
  <waypoints>
   <position x="-124.9" y="-48.9" z="0.0" />
   <position x="-124.7" y="-68.9" z="0.0" />
   <position x="-130.9" y="-88.4" z="0.0" />
   <position x="-150.5" y="-91.6" z="0.0" />
   <position x="-171.5" y="-91.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-124.8" y="-51.9" z="0.0" yaw="270.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="35" fog_density="7" sun_altitude_angle="90" sun_azimuth_angle="23" precipitation_deposits="52" wetness="52" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-0-0432" town="Town12">
  <waypoints>
   <position x="-1441.1" y="4064.8" z="363.8" />
   <position x="-1460.8" y="4064.7" z="364.5" />
   <position x="-1466.4" y="4050.5" z="364.7" />
   <position x="-1466.5" y="4027.5" z="364.7" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-1444.1" y="4064.8" z="363.9" yaw="-179.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="5" sun_altitude_angle="45" sun_azimuth_angle="304" precipitation_deposits="0" wetness="0" wind_intensity="64" />
  </weathers>
 </route>
 <route id="train-0-0433" town="Town12">
  <waypoints>
   <position x="-1493.9" y="3797.4" z="361.8" />
   <position x="-1474.5" y="3797.9" z="361.7" />
   <position x="-1470.4" y="3814.0" z="361.9" />
   <position x="-1470.3" y="3834.0" z="362.2" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-1490.9" y="3797.4" z="361.8" yaw="0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="19" sun_azimuth_angle="179" precipitation_deposits="0" wetness="0" wind_intensity="66" />
  </weathers>
 </route>
 <route id="train-0-0434" town="Town03">
  <waypoints>
   <position x="124.1" y="-132.1" z="8.0" />
   <position x="143.1" y="-131.4" z="8.0" />
   <position x="150.2" y="-116.8" z="8.0" />
   <position x="149.9" y="-96.8" z="8.0" />
   <position x="149.7" y="-88.9" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="129.1" y="-132.0" z="8.0" yaw="1.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="0" sun_altitude_angle="67" sun_azimuth_angle="22" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-0-0435" town="Town06">
  <waypoints>
   <position x="-33.7" y="246.6" z="0.0" />
   <position x="-14.2" y="246.6" z="0.0" />
   <position x="-6.0" y="260.0" z="0.0" />
   <position x="-5.7" y="279.2" z="0.0" />
   <position x="-5.4" y="294.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-26.7" y="246.6" z="0.0" yaw="-0.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="2" sun_altitude_angle="-41" sun_azimuth_angle="88" precipitation_deposits="0" wetness="0" wind_intensity="76" snow="73" />
  </weathers>
 </route>
 <route id="train-0-0436" town="Town12">
  <waypoints>
   <position x="2929.9" y="5056.7" z="368.2" />
   <position x="2933.1" y="5036.9" z="368.1" />
   <position x="2936.2" y="5017.2" z="368.1" />
   <position x="2939.3" y="4997.4" z="368.0" />
   <position x="2943.1" y="4973.7" z="368.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="2931.6" y="5045.8" z="368.2" yaw="279.1" />
    <direction value="right" />
    <distance value="46" />
    <frequency from="39" to="93" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="7" sun_altitude_angle="-10" sun_azimuth_angle="122" precipitation_deposits="0" wetness="0" wind_intensity="72" />
  </weathers>
 </route>
 <route id="train-0-0437" town="Town12">
  <waypoints>
   <position x="2693.5" y="1596.5" z="346.1" />
   <position x="2673.5" y="1596.5" z="346.9" />
   <position x="2654.0" y="1601.6" z="347.4" />
   <position x="2652.0" y="1621.2" z="347.0" />
   <position x="2652.0" y="1633.2" z="346.8" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="2687.5" y="1596.5" z="346.3" yaw="179.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="3" sun_altitude_angle="84" sun_azimuth_angle="159" precipitation_deposits="0" wetness="0" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-0-0438" town="Town01">
  <waypoints>
   <position x="92.4" y="96.8" z="0.0" />
   <position x="92.4" y="76.8" z="0.0" />
   <position x="95.0" y="60.3" z="0.0" />
   <position x="113.4" y="59.5" z="0.0" />
   <position x="132.4" y="59.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="92.4" y="90.8" z="0.0" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="68" fog_density="7" sun_altitude_angle="-88" sun_azimuth_angle="270" precipitation_deposits="90" wetness="90" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-0-0439" town="Town10HD">
  <waypoints>
   <position x="83.0" y="-60.4" z="0.0" />
   <position x="62.8" y="-64.4" z="0.0" />
   <position x="42.8" y="-64.4" z="0.0" />
   <position x="22.8" y="-64.4" z="0.0" />
   <position x="3.4" y="-64.4" z="0.0" />
   <position x="-16.3" y="-64.7" z="0.0" />
   <position x="-22.3" y="-64.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="72.1" y="-63.9" z="0.0" yaw="-170.6" />
    <direction value="right" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="35" fog_density="45" sun_altitude_angle="40" sun_azimuth_angle="116" precipitation_deposits="86" wetness="86" wind_intensity="80" />
  </weathers>
 </route>
 <route id="train-0-0440" town="Town12">
  <waypoints>
   <position x="2551.6" y="4089.6" z="359.6" />
   <position x="2542.6" y="4071.5" z="359.3" />
   <position x="2532.6" y="4053.9" z="359.0" />
   <position x="2521.8" y="4036.8" z="358.7" />
   <position x="2510.2" y="4020.3" z="358.4" />
   <position x="2499.2" y="4003.9" z="358.1" />
   <position x="2493.4" y="3994.7" z="358.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="2545.8" y="4077.8" z="359.4" yaw="243.0" />
    <direction value="right" />
    <distance value="47" />
    <speed value="59" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="1" sun_altitude_angle="14" sun_azimuth_angle="115" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0441" town="Town12">
  <waypoints>
   <position x="1236.2" y="4735.9" z="370.4" />
   <position x="1256.2" y="4736.0" z="370.4" />
   <position x="1276.2" y="4736.1" z="370.4" />
   <position x="1296.2" y="4736.2" z="370.3" />
   <position x="1316.2" y="4736.3" z="370.3" />
   <position x="1338.2" y="4736.4" z="370.3" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="1247.2" y="4735.9" z="370.4" yaw="0.3" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="40" to="111" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="6" sun_altitude_angle="42" sun_azimuth_angle="354" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-0-0442" town="Town03">
  <waypoints>
   <position x="7.0" y="-159.9" z="0.0" />
   <position x="7.5" y="-179.9" z="0.0" />
   <position x="2.2" y="-199.1" z="0.0" />
   <position x="-17.0" y="-204.9" z="0.0" />
   <position x="-39.0" y="-205.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="7.1" y="-164.9" z="0.0" yaw="-88.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="71" fog_density="48" sun_altitude_angle="76" sun_azimuth_angle="159" precipitation_deposits="78" wetness="78" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0443" town="Town03">
  <waypoints>
   <position x="248.4" y="-114.8" z="0.0" />
   <position x="248.9" y="-134.8" z="0.0" />
   <position x="247.7" y="-155.7" z="0.0" />
   <position x="241.9" y="-176.0" z="0.0" />
   <position x="230.4" y="-194.7" z="0.0" />
   <position x="210.0" y="-206.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="248.7" y="-125.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="38" />
    <speed value="56" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="0" fog_density="90" sun_altitude_angle="18" sun_azimuth_angle="338" precipitation_deposits="0" wetness="0" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-0-0444" town="Town07">
  <waypoints>
   <position x="53.0" y="-144.6" z="8.6" />
   <position x="62.8" y="-128.0" z="9.4" />
   <position x="63.1" y="-109.0" z="8.2" />
   <position x="59.3" y="-89.3" z="6.5" />
   <position x="56.2" y="-69.5" z="4.9" />
   <position x="60.7" y="-46.4" z="3.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="60.8" y="-133.4" z="9.4" yaw="64.9" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="44" to="188" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="6" sun_altitude_angle="78" sun_azimuth_angle="232" precipitation_deposits="0" wetness="0" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0445" town="Town01">
  <waypoints>
   <position x="-2.0" y="59.0" z="0.0" />
   <position x="-2.1" y="79.0" z="0.0" />
   <position x="-2.1" y="99.0" z="0.0" />
   <position x="-2.0" y="119.0" z="0.0" />
   <position x="-2.0" y="139.0" z="0.0" />
   <position x="-2.0" y="159.0" z="0.0" />
   <position x="-2.0" y="173.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-2.1" y="71.0" z="0.0" yaw="90.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="0" fog_density="70" sun_altitude_angle="82" sun_azimuth_angle="275" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0446" town="Town01">
  <waypoints>
   <position x="296.6" y="330.6" z="0.0" />
   <position x="316.6" y="330.6" z="0.0" />
   <position x="336.4" y="326.9" z="0.0" />
   <position x="338.7" y="306.5" z="0.0" />
   <position x="338.7" y="287.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="303.6" y="330.6" z="0.0" yaw="-0.0" />
    <start_actor_flow x="367.1" y="324.0" z="0.0" />
    <end_actor_flow x="311.7" y="324.0" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="11" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="3" sun_altitude_angle="5" sun_azimuth_angle="293" precipitation_deposits="69" wetness="69" wind_intensity="58" />
  </weathers>
 </route>
 <route id="train-0-0447" town="Town01">
  <waypoints>
   <position x="24.6" y="326.5" z="0.0" />
   <position x="6.1" y="325.7" z="0.0" />
   <position x="2.0" y="309.6" z="0.0" />
   <position x="2.0" y="289.6" z="0.0" />
   <position x="2.0" y="269.6" z="0.0" />
   <position x="2.0" y="256.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="14.6" y="326.5" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="39" />
    <crossing_angle value="3" />
    <blocker_model value="static.prop.vendingmachine" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="3" sun_altitude_angle="71" sun_azimuth_angle="147" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0448" town="Town03">
  <waypoints>
   <position x="-77.7" y="56.4" z="0.7" />
   <position x="-77.8" y="36.4" z="0.2" />
   <position x="-77.8" y="16.5" z="0.0" />
   <position x="-77.9" y="-3.5" z="0.0" />
   <position x="-77.9" y="-23.4" z="-0.2" />
   <position x="-78.0" y="-42.4" z="-0.5" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-77.7" y="53.4" z="0.7" yaw="269.8" />
    <start_actor_flow x="-116.7" y="0.3" z="0.0" />
    <end_actor_flow x="-77.9" y="-29.4" z="-0.3" />
    <flow_speed value="12" />
    <source_dist_interval from="23" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="71" fog_density="57" sun_altitude_angle="65" sun_azimuth_angle="301" precipitation_deposits="93" wetness="93" wind_intensity="55" />
  </weathers>
 </route>
 <route id="train-0-0449" town="Town12">
  <waypoints>
   <position x="1967.0" y="5222.8" z="366.3" />
   <position x="1947.0" y="5223.0" z="366.3" />
   <position x="1927.0" y="5223.3" z="366.4" />
   <position x="1907.0" y="5223.6" z="366.5" />
   <position x="1887.0" y="5223.9" z="366.6" />
   <position x="1871.0" y="5224.2" z="366.8" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="1937.0" y="5223.2" z="366.3" yaw="179.2" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="94" fog_density="4" sun_altitude_angle="49" sun_azimuth_angle="325" precipitation_deposits="89" wetness="89" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0450" town="Town10HD">
  <waypoints>
   <position x="109.9" y="-10.3" z="0.0" />
   <position x="109.4" y="-30.5" z="0.0" />
   <position x="100.3" y="-51.0" z="0.0" />
   <position x="82.4" y="-64.5" z="0.0" />
   <position x="60.8" y="-67.9" z="0.0" />
   <position x="40.8" y="-67.9" z="0.0" />
   <position x="18.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="110.0" y="-21.3" z="0.0" yaw="270.7" />
    <direction value="right" />
    <distance value="37" />
    <bicycle_speed value="9" />
    <bicycle_drive_distance value="45" />
    <speed value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="62" fog_density="0" sun_altitude_angle="-50" sun_azimuth_angle="80" precipitation_deposits="62" wetness="62" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-0-0451" town="Town07">
  <waypoints>
   <position x="-84.6" y="-210.5" z="6.8" />
   <position x="-103.2" y="-208.4" z="7.3" />
   <position x="-119.5" y="-217.4" z="5.8" />
   <position x="-131.7" y="-233.3" z="4.1" />
   <position x="-149.3" y="-243.9" z="2.3" />
   <position x="-169.2" y="-247.6" z="0.6" />
   <position x="-178.0" y="-249.0" z="-0.2" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="-96.5" y="-207.8" z="7.4" yaw="178.7" />
    <direction value="right" />
    <distance value="48" />
    <bicycle_speed value="10" />
    <bicycle_drive_distance value="53" />
    <frequency value="98" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="10" sun_altitude_angle="41" sun_azimuth_angle="131" precipitation_deposits="0" wetness="0" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0452" town="Town12">
  <waypoints>
   <position x="3325.4" y="1506.7" z="339.3" />
   <position x="3345.4" y="1506.7" z="339.3" />
   <position x="3365.4" y="1506.6" z="339.2" />
   <position x="3384.6" y="1506.6" z="339.2" />
   <position x="3403.8" y="1506.6" z="339.4" />
   <position x="3423.8" y="1506.5" z="339.9" />
   <position x="3433.8" y="1506.5" z="340.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="3328.4" y="1506.7" z="339.3" yaw="359.9" />
    <other_actor_location x="3393.3" y="1532.6" z="339.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="8" sun_altitude_angle="14" sun_azimuth_angle="113" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0453" town="Town06">
  <waypoints>
   <position x="29.4" y="241.0" z="0.0" />
   <position x="49.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="78.9" y="237.6" z="0.0" />
   <position x="98.2" y="235.8" z="0.0" />
   <position x="116.1" y="228.6" z="0.0" />
   <position x="131.8" y="217.4" z="0.0" />
   <position x="146.6" y="203.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="35.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="10.1" y="237.8" z="0.0" />
    <end_actor_flow x="159.5" y="237.6" z="0.0" />
    <flow_speed value="17" />
    <source_dist_interval from="26" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="6" sun_altitude_angle="37" sun_azimuth_angle="155" precipitation_deposits="0" wetness="0" wind_intensity="9" snow="69" />
  </weathers>
 </route>
 <route id="train-0-0454" town="Town06">
  <waypoints>
   <position x="39.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="88.7" y="237.3" z="0.0" />
   <position x="107.4" y="232.9" z="0.0" />
   <position x="124.0" y="223.4" z="0.0" />
   <position x="139.1" y="210.8" z="0.0" />
   <position x="147.9" y="201.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="45.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="20.0" y="237.5" z="0.0" />
    <end_actor_flow x="161.5" y="237.6" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="46" to="94" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="80" fog_density="5" sun_altitude_angle="18" sun_azimuth_angle="100" precipitation_deposits="51" wetness="51" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0455" town="Town06">
  <waypoints>
   <position x="-247.3" y="187.9" z="0.0" />
   <position x="-247.3" y="207.0" z="0.0" />
   <position x="-240.2" y="224.1" z="0.0" />
   <position x="-225.6" y="234.5" z="0.0" />
   <position x="-207.2" y="236.6" z="0.0" />
   <position x="-198.2" y="236.6" z="0.0" />
   <position x="-188.2" y="240.1" z="0.0" />
   <position x="-178.2" y="240.1" z="0.0" />
   <position x="-164.2" y="240.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-247.5" y="194.8" z="0.0" yaw="90.9" />
    <start_actor_flow x="-265.2" y="240.2" z="0.0" />
    <end_actor_flow x="-188.2" y="240.1" z="0.0" />
    <flow_speed value="17" />
    <source_dist_interval from="37" to="85" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="64" fog_density="8" sun_altitude_angle="12" sun_azimuth_angle="114" precipitation_deposits="74" wetness="74" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-0-0456" town="Town05">
  <waypoints>
   <position x="-268.7" y="-16.2" z="0.0" />
   <position x="-268.5" y="-36.2" z="0.0" />
   <position x="-268.4" y="-56.2" z="0.0" />
   <position x="-262.9" y="-74.0" z="0.0" />
   <position x="-248.4" y="-85.8" z="0.0" />
   <position x="-229.4" y="-88.2" z="0.0" />
   <position x="-206.4" y="-88.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-268.6" y="-26.2" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="54" />
    <offset value="0.26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="57" fog_density="80" sun_altitude_angle="59" sun_azimuth_angle="266" precipitation_deposits="65" wetness="65" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-0-0457" town="Town12">
  <waypoints>
   <position x="2780.8" y="3142.6" z="361.9" />
   <position x="2800.0" y="3136.6" z="361.3" />
   <position x="2818.6" y="3129.2" z="361.4" />
   <position x="2836.9" y="3122.0" z="361.9" />
   <position x="2855.1" y="3120.8" z="362.0" />
   <position x="2864.1" y="3120.9" z="362.2" />
   <position x="2874.1" y="3117.4" z="362.3" />
   <position x="2884.1" y="3117.4" z="362.5" />
   <position x="2898.2" y="3117.3" z="362.7" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="2787.6" y="3140.6" z="361.6" yaw="-16.8" />
    <start_actor_flow x="2796.4" y="3117.2" z="361.1" />
    <end_actor_flow x="2874.1" y="3117.4" z="362.3" />
    <flow_speed value="8" />
    <source_dist_interval from="13" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="62" fog_density="4" sun_altitude_angle="-37" sun_azimuth_angle="22" precipitation_deposits="85" wetness="85" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-0-0458" town="Town05">
  <waypoints>
   <position x="-182.5" y="134.9" z="0.1" />
   <position x="-188.0" y="117.2" z="0.1" />
   <position x="-188.0" y="98.1" z="0.1" />
   <position x="-188.0" y="78.1" z="0.1" />
   <position x="-188.1" y="58.2" z="0.1" />
   <position x="-188.1" y="45.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-185.4" y="130.0" z="0.1" yaw="245.5" />
    <start_actor_flow x="-223.3" y="91.3" z="0.0" />
    <end_actor_flow x="-188.1" y="54.2" z="0.1" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="10" sun_altitude_angle="43" sun_azimuth_angle="168" precipitation_deposits="82" wetness="82" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0459" town="Town05">
  <waypoints>
   <position x="-234.3" y="91.3" z="0.0" />
   <position x="-214.3" y="91.3" z="0.0" />
   <position x="-194.6" y="88.9" z="0.0" />
   <position x="-188.1" y="70.2" z="0.1" />
   <position x="-188.1" y="50.2" z="0.1" />
   <position x="-188.1" y="44.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-227.3" y="91.3" z="0.0" yaw="0.1" />
    <flow_speed value="11" />
    <source_dist_interval from="17" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="0" fog_density="51" sun_altitude_angle="3" sun_azimuth_angle="232" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0460" town="Town03">
  <waypoints>
   <position x="-82.0" y="-183.9" z="0.0" />
   <position x="-84.5" y="-162.6" z="0.0" />
   <position x="-83.2" y="-142.4" z="0.0" />
   <position x="-64.2" y="-136.1" z="0.0" />
   <position x="-44.2" y="-135.7" z="0.0" />
   <position x="-33.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-82.7" y="-181.6" z="0.0" yaw="-255.2" />
    <flow_speed value="9" />
    <source_dist_interval from="19" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="3" sun_altitude_angle="-64" sun_azimuth_angle="87" precipitation_deposits="0" wetness="0" wind_intensity="81" />
  </weathers>
 </route>
 <route id="train-0-0461" town="Town07">
  <waypoints>
   <position x="-166.3" y="48.7" z="0.0" />
   <position x="-186.3" y="48.5" z="0.0" />
   <position x="-199.7" y="41.8" z="0.0" />
   <position x="-201.1" y="21.8" z="0.0" />
   <position x="-201.4" y="10.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-169.3" y="48.7" z="0.0" yaw="-179.5" />
    <flow_speed value="9" />
    <source_dist_interval from="16" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="6" precipitation="0" fog_density="10" sun_altitude_angle="-80" sun_azimuth_angle="307" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0462" town="Town01">
  <waypoints>
   <position x="296.6" y="330.6" z="0.0" />
   <position x="316.6" y="330.6" z="0.0" />
   <position x="336.4" y="326.9" z="0.0" />
   <position x="338.7" y="306.5" z="0.0" />
   <position x="338.7" y="285.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="299.6" y="330.6" z="0.0" yaw="-0.0" />
    <direction value="opposite" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="37" precipitation="0" fog_density="1" sun_altitude_angle="51" sun_azimuth_angle="1" precipitation_deposits="0" wetness="0" wind_intensity="23" />
  </weathers>
 </route>
 <route id="train-0-0463" town="Town07">
  <waypoints>
   <position x="-149.2" y="0.4" z="0.3" />
   <position x="-148.9" y="-19.6" z="0.3" />
   <position x="-142.4" y="-33.4" z="0.1" />
   <position x="-122.5" y="-33.2" z="0.0" />
   <position x="-115.5" y="-33.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="-149.1" y="-3.6" z="0.3" yaw="270.7" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="9" sun_altitude_angle="71" sun_azimuth_angle="336" precipitation_deposits="0" wetness="0" wind_intensity="81" snow="85" />
  </weathers>
 </route>
 <route id="train-0-0464" town="Town10HD">
  <waypoints>
   <position x="94.9" y="-56.8" z="0.0" />
   <position x="74.9" y="-66.9" z="0.0" />
   <position x="53.8" y="-67.9" z="0.0" />
   <position x="33.8" y="-67.9" z="0.0" />
   <position x="13.8" y="-67.9" z="0.0" />
   <position x="-6.3" y="-68.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="85.5" y="-63.1" z="0.0" yaw="-153.1" />
    <direction value="right" />
    <distance value="41" />
    <speed value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="43" fog_density="76" sun_altitude_angle="59" sun_azimuth_angle="102" precipitation_deposits="40" wetness="40" wind_intensity="76" />
  </weathers>
 </route>
 <route id="train-0-0465" town="Town07">
  <waypoints>
   <position x="-162.5" y="-243.3" z="1.2" />
   <position x="-143.9" y="-238.1" z="3.0" />
   <position x="-129.3" y="-225.7" z="4.7" />
   <position x="-116.0" y="-210.3" z="6.4" />
   <position x="-96.2" y="-204.6" z="7.4" />
   <position x="-76.7" y="-211.6" z="6.2" />
   <position x="-68.5" y="-221.0" z="5.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-152.8" y="-241.6" z="2.1" yaw="14.6" />
    <direction value="right" />
    <distance value="39" />
    <frequency from="34" to="121" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="3" sun_altitude_angle="63" sun_azimuth_angle="355" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0466" town="Town12">
  <waypoints>
   <position x="987.0" y="5157.7" z="371.6" />
   <position x="987.0" y="5137.7" z="371.6" />
   <position x="987.1" y="5117.7" z="371.6" />
   <position x="987.1" y="5097.7" z="371.6" />
   <position x="987.1" y="5077.7" z="371.6" />
   <position x="987.1" y="5070.7" z="371.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="987.0" y="5144.7" z="371.6" yaw="270.1" />
    <direction value="right" />
    <distance value="44" />
    <crossing_angle value="3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="60" sun_altitude_angle="2" sun_azimuth_angle="176" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0467" town="Town12">
  <waypoints>
   <position x="1059.9" y="4270.7" z="366.0" />
   <position x="1063.0" y="4250.9" z="366.1" />
   <position x="1066.2" y="4231.2" z="366.2" />
   <position x="1069.3" y="4211.4" z="366.4" />
   <position x="1071.2" y="4191.1" z="366.5" />
   <position x="1057.5" y="4183.9" z="366.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="1061.8" y="4258.8" z="366.1" yaw="279.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="2" sun_altitude_angle="80" sun_azimuth_angle="128" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="train-0-0468" town="Town03">
  <waypoints>
   <position x="74.1" y="48.1" z="0.0" />
   <position x="63.9" y="60.3" z="0.0" />
   <position x="74.9" y="72.2" z="0.0" />
   <position x="91.5" y="65.6" z="0.0" />
   <position x="111.8" y="62.5" z="0.0" />
   <position x="122.8" y="62.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="74.1" y="48.1" z="0.0" yaw="-190.0" />
    <direction value="right" />
    <front_vehicle_distance value="9" />
    <behind_vehicle_distance value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="1" sun_altitude_angle="-33" sun_azimuth_angle="87" precipitation_deposits="0" wetness="0" wind_intensity="58" snow="79" />
  </weathers>
 </route>
 <route id="train-0-0469" town="Town01">
  <waypoints>
   <position x="132.0" y="-2.0" z="0.0" />
   <position x="112.0" y="-2.0" z="0.0" />
   <position x="92.7" y="-2.0" z="0.0" />
   <position x="73.4" y="-2.0" z="0.0" />
   <position x="51.4" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="125.0" y="-2.0" z="0.0" yaw="-180.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="1" sun_altitude_angle="-17" sun_azimuth_angle="277" precipitation_deposits="0" wetness="0" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-0-0470" town="Town03">
  <waypoints>
   <position x="228.8" y="115.6" z="0.6" />
   <position x="228.3" y="135.6" z="1.0" />
   <position x="227.8" y="144.5" z="1.2" />
   <position x="227.9" y="157.2" z="1.5" />
   <position x="224.2" y="164.5" z="1.7" />
   <position x="212.2" y="178.0" z="2.1" />
   <position x="211.5" y="178.6" z="2.1" />
   <position x="198.8" y="182.3" z="2.4" />
   <position x="183.5" y="188.6" z="2.8" />
   <position x="174.7" y="191.0" z="2.8" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="228.8" y="115.6" z="0.6" yaw="91.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="0" sun_altitude_angle="-10" sun_azimuth_angle="225" precipitation_deposits="65" wetness="65" wind_intensity="98" />
  </weathers>
 </route>
 <route id="train-0-0471" town="Town07">
  <waypoints>
   <position x="39.4" y="-219.7" z="2.6" />
   <position x="26.0" y="-235.5" z="1.1" />
   <position x="6.6" y="-241.1" z="-0.3" />
   <position x="-3.6" y="-224.6" z="0.0" />
   <position x="-3.8" y="-204.6" z="0.0" />
   <position x="-3.8" y="-196.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="36.7" y="-225.4" z="2.1" yaw="-122.3" />
    <flow_speed value="12" />
    <source_dist_interval from="22" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="0" fog_density="7" sun_altitude_angle="11" sun_azimuth_angle="63" precipitation_deposits="0" wetness="0" wind_intensity="35" snow="56" />
  </weathers>
 </route>
 <route id="train-0-0472" town="Town03">
  <waypoints>
   <position x="153.3" y="-91.8" z="8.0" />
   <position x="153.6" y="-111.8" z="8.0" />
   <position x="150.0" y="-131.2" z="8.0" />
   <position x="129.7" y="-135.5" z="8.0" />
   <position x="114.7" y="-135.8" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="153.4" y="-98.8" z="8.0" yaw="271.0" />
    <flow_speed value="8" />
    <source_dist_interval from="23" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="7" sun_altitude_angle="38" sun_azimuth_angle="340" precipitation_deposits="0" wetness="0" wind_intensity="38" />
  </weathers>
 </route>
 <route id="train-0-0473" town="Town03">
  <waypoints>
   <position x="-88.5" y="-42.9" z="-0.5" />
   <position x="-88.4" y="-22.9" z="-0.2" />
   <position x="-88.5" y="-3.6" z="0.0" />
   <position x="-97.0" y="12.7" z="0.0" />
   <position x="-110.8" y="26.7" z="0.0" />
   <position x="-126.3" y="42.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-88.5" y="-36.9" z="-0.4" yaw="89.8" />
    <flow_speed value="10" />
    <source_dist_interval from="17" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="5" sun_altitude_angle="78" sun_azimuth_angle="186" precipitation_deposits="71" wetness="71" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-0-0474" town="Town10HD">
  <waypoints>
   <position x="10.4" y="-60.9" z="0.0" />
   <position x="30.4" y="-60.9" z="0.0" />
   <position x="50.4" y="-60.9" z="0.0" />
   <position x="70.2" y="-60.6" z="0.0" />
   <position x="87.7" y="-53.5" z="0.0" />
   <position x="99.6" y="-38.9" z="0.0" />
   <position x="103.0" y="-20.7" z="0.0" />
   <position x="102.9" y="-11.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="22.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="81" sun_altitude_angle="18" sun_azimuth_angle="301" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-0-0475" town="Town10HD">
  <waypoints>
   <position x="-8.7" y="28.2" z="0.0" />
   <position x="11.3" y="28.2" z="0.0" />
   <position x="30.4" y="28.3" z="0.0" />
   <position x="50.4" y="28.3" z="0.0" />
   <position x="69.4" y="28.4" z="0.0" />
   <position x="82.4" y="28.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-5.7" y="28.2" z="0.0" yaw="0.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="2" sun_altitude_angle="2" sun_azimuth_angle="261" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0476" town="Town12">
  <waypoints>
   <position x="2540.3" y="1863.0" z="353.2" />
   <position x="2540.4" y="1843.5" z="352.5" />
   <position x="2553.1" y="1833.1" z="352.1" />
   <position x="2572.6" y="1833.1" z="352.1" />
   <position x="2580.6" y="1833.0" z="352.2" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="2540.3" y="1859.0" z="353.0" yaw="269.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="0" fog_density="91" sun_altitude_angle="-57" sun_azimuth_angle="235" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0477" town="Town07">
  <waypoints>
   <position x="-203.5" y="32.9" z="0.0" />
   <position x="-197.3" y="51.3" z="0.0" />
   <position x="-177.2" y="51.7" z="0.0" />
   <position x="-160.2" y="51.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-203.3" y="35.9" z="0.0" yaw="86.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="5" sun_altitude_angle="17" sun_azimuth_angle="171" precipitation_deposits="83" wetness="83" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-0-0478" town="Town06">
  <waypoints>
   <position x="-3.3" y="205.5" z="0.0" />
   <position x="-3.0" y="225.5" z="0.0" />
   <position x="4.9" y="243.3" z="0.0" />
   <position x="24.4" y="244.5" z="0.0" />
   <position x="47.4" y="244.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="-3.3" y="211.5" z="0.0" yaw="89.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="0" fog_density="86" sun_altitude_angle="49" sun_azimuth_angle="322" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="train-0-0479" town="Town12">
  <waypoints>
   <position x="-176.6" y="4165.6" z="372.6" />
   <position x="-176.5" y="4185.3" z="372.7" />
   <position x="-160.6" y="4194.4" z="372.7" />
   <position x="-141.6" y="4194.3" z="372.6" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-176.6" y="4170.6" z="372.6" yaw="89.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="71" sun_altitude_angle="34" sun_azimuth_angle="130" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0480" town="Town12">
  <waypoints>
   <position x="1356.9" y="3666.7" z="363.0" />
   <position x="1353.7" y="3686.4" z="363.0" />
   <position x="1350.5" y="3706.2" z="363.0" />
   <position x="1347.3" y="3725.9" z="363.0" />
   <position x="1344.1" y="3745.7" z="363.0" />
   <position x="1343.0" y="3752.6" z="363.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1355.3" y="3676.6" z="363.0" yaw="99.2" />
    <direction value="right" />
    <distance value="48" />
    <frequency from="31" to="92" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="78" fog_density="0" sun_altitude_angle="55" sun_azimuth_angle="103" precipitation_deposits="50" wetness="50" wind_intensity="41" />
  </weathers>
 </route>
 <route id="train-0-0481" town="Town03">
  <waypoints>
   <position x="190.3" y="-5.6" z="0.0" />
   <position x="170.3" y="-5.9" z="0.0" />
   <position x="153.3" y="-10.3" z="-0.1" />
   <position x="152.2" y="-28.5" z="1.3" />
   <position x="152.4" y="-41.5" z="3.5" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="186.3" y="-5.7" z="0.0" yaw="-179.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="0" fog_density="48" sun_altitude_angle="34" sun_azimuth_angle="25" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0482" town="Town03">
  <waypoints>
   <position x="-44.6" y="-195.1" z="0.0" />
   <position x="-24.6" y="-194.6" z="0.0" />
   <position x="-6.3" y="-193.3" z="0.0" />
   <position x="-3.1" y="-176.4" z="0.0" />
   <position x="-3.7" y="-153.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-41.6" y="-195.0" z="0.0" yaw="1.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="3" sun_altitude_angle="59" sun_azimuth_angle="254" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="train-0-0483" town="Town12">
  <waypoints>
   <position x="-1824.7" y="3226.0" z="356.9" />
   <position x="-1842.4" y="3235.7" z="357.3" />
   <position x="-1859.9" y="3245.7" z="357.6" />
   <position x="-1877.2" y="3256.0" z="357.9" />
   <position x="-1894.3" y="3266.6" z="358.1" />
   <position x="-1911.3" y="3277.4" z="358.1" />
   <position x="-1926.4" y="3287.5" z="358.2" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="-1835.3" y="3231.8" z="357.2" yaw="151.1" />
    <direction value="left" />
    <distance value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="1" sun_altitude_angle="53" sun_azimuth_angle="122" precipitation_deposits="93" wetness="93" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-0-0484" town="Town03">
  <waypoints>
   <position x="243.9" y="-72.9" z="0.0" />
   <position x="244.4" y="-92.9" z="0.0" />
   <position x="244.9" y="-112.9" z="0.0" />
   <position x="245.4" y="-132.9" z="0.0" />
   <position x="244.5" y="-153.1" z="0.0" />
   <position x="239.4" y="-172.8" z="0.0" />
   <position x="231.9" y="-187.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="244.2" y="-85.9" z="0.0" yaw="271.4" />
    <direction value="left" />
    <distance value="42" />
    <speed value="53" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="6" sun_altitude_angle="9" sun_azimuth_angle="313" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-0-0485" town="Town10HD">
  <waypoints>
   <position x="106.4" y="-25.8" z="0.0" />
   <position x="100.0" y="-45.4" z="0.0" />
   <position x="84.9" y="-59.5" z="0.0" />
   <position x="64.8" y="-64.4" z="0.0" />
   <position x="44.8" y="-64.4" z="0.0" />
   <position x="24.8" y="-64.4" z="0.0" />
   <position x="8.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="104.5" y="-36.0" z="0.0" yaw="-108.1" />
    <direction value="right" />
    <distance value="42" />
    <frequency from="48" to="151" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="40" fog_density="99" sun_altitude_angle="48" sun_azimuth_angle="5" precipitation_deposits="77" wetness="77" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0486" town="Town07">
  <waypoints>
   <position x="72.9" y="-31.2" z="1.4" />
   <position x="71.6" y="-13.3" z="0.2" />
   <position x="72.0" y="5.0" z="0.0" />
   <position x="81.7" y="20.4" z="0.0" />
   <position x="82.2" y="28.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="74.3" y="-25.8" z="0.9" yaw="83.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="5" sun_altitude_angle="20" sun_azimuth_angle="187" precipitation_deposits="0" wetness="0" wind_intensity="43" />
  </weathers>
 </route>
 <route id="train-0-0487" town="Town06">
  <waypoints>
   <position x="286.1" y="147.6" z="0.0" />
   <position x="306.1" y="147.7" z="0.0" />
   <position x="326.1" y="147.8" z="0.0" />
   <position x="346.1" y="147.8" z="0.0" />
   <position x="366.1" y="147.9" z="0.0" />
   <position x="386.1" y="148.0" z="0.0" />
   <position x="393.1" y="148.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="298.1" y="147.7" z="0.0" yaw="0.2" />
    <direction value="right" />
    <distance value="40" />
    <speed value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="92" sun_altitude_angle="15" sun_azimuth_angle="155" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="train-0-0488" town="Town10HD">
  <waypoints>
   <position x="106.5" y="-24.7" z="0.0" />
   <position x="100.6" y="-44.5" z="0.0" />
   <position x="85.8" y="-59.0" z="0.0" />
   <position x="65.8" y="-64.4" z="0.0" />
   <position x="45.8" y="-64.4" z="0.0" />
   <position x="25.8" y="-64.4" z="0.0" />
   <position x="14.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="103.8" y="-38.0" z="0.0" yaw="-111.0" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="70" to="124" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="81" fog_density="71" sun_altitude_angle="85" sun_azimuth_angle="25" precipitation_deposits="68" wetness="68" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-0-0489" town="Town10HD">
  <waypoints>
   <position x="6.7" y="-60.9" z="0.0" />
   <position x="26.4" y="-60.9" z="0.0" />
   <position x="46.4" y="-60.9" z="0.0" />
   <position x="66.4" y="-60.9" z="0.0" />
   <position x="84.5" y="-55.7" z="0.0" />
   <position x="97.9" y="-42.2" z="0.0" />
   <position x="102.6" y="-28.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="17.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="74" fog_density="46" sun_altitude_angle="42" sun_azimuth_angle="134" precipitation_deposits="41" wetness="41" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-0-0490" town="Town07">
  <waypoints>
   <position x="36.1" y="-226.3" z="2.1" />
   <position x="19.5" y="-238.5" z="0.5" />
   <position x="-0.3" y="-237.4" z="0.0" />
   <position x="-3.7" y="-217.6" z="0.0" />
   <position x="-3.8" y="-199.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="32.0" y="-231.1" z="1.6" yaw="-136.6" />
    <start_actor_flow x="-35.6" y="-242.1" z="1.7" />
    <end_actor_flow x="25.3" y="-229.6" z="1.3" />
    <flow_speed value="9" />
    <source_dist_interval from="9" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="2" sun_altitude_angle="7" sun_azimuth_angle="143" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="train-0-0491" town="Town07">
  <waypoints>
   <position x="-137.4" y="-234.0" z="3.7" />
   <position x="-125.0" y="-219.1" z="5.4" />
   <position x="-108.5" y="-206.5" z="7.1" />
   <position x="-87.9" y="-205.9" z="7.1" />
   <position x="-70.8" y="-217.5" z="5.6" />
   <position x="-63.2" y="-230.6" z="4.4" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-128.2" y="-224.1" z="4.9" yaw="56.0" />
    <direction value="left" />
    <distance value="43" />
    <crossing_angle value="6" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="1" sun_altitude_angle="52" sun_azimuth_angle="173" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0492" town="Town10HD">
  <waypoints>
   <position x="-45.3" y="-15.8" z="0.0" />
   <position x="-45.2" y="-35.2" z="0.0" />
   <position x="-45.7" y="-54.7" z="0.0" />
   <position x="-61.0" y="-68.6" z="0.0" />
   <position x="-81.4" y="-67.3" z="0.0" />
   <position x="-96.6" y="-59.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-45.3" y="-19.2" z="0.0" yaw="270.4" />
    <start_actor_flow x="-8.3" y="-68.1" z="0.0" />
    <end_actor_flow x="-87.8" y="-64.9" z="0.0" />
    <flow_speed value="13" />
    <source_dist_interval from="24" to="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="4" sun_altitude_angle="38" sun_azimuth_angle="123" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0493" town="Town07">
  <waypoints>
   <position x="38.4" y="-209.6" z="3.4" />
   <position x="40.6" y="-189.9" z="4.9" />
   <position x="42.0" y="-169.8" z="6.5" />
   <position x="49.0" y="-150.5" z="8.1" />
   <position x="60.4" y="-134.3" z="9.3" />
   <position x="62.8" y="-128.0" z="9.4" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="41.2" y="-180.9" z="5.6" yaw="86.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="8" sun_altitude_angle="-74" sun_azimuth_angle="108" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-0-0494" town="Town06">
  <waypoints>
   <position x="-370.1" y="147.9" z="0.0" />
   <position x="-369.8" y="167.9" z="0.0" />
   <position x="-369.5" y="187.9" z="0.0" />
   <position x="-368.8" y="208.1" z="0.0" />
   <position x="-361.4" y="227.3" z="0.0" />
   <position x="-346.2" y="241.2" z="0.0" />
   <position x="-331.4" y="247.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="-369.9" y="160.9" z="0.0" yaw="89.1" />
    <direction value="right" />
    <distance value="38" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="109" />
    <speed value="49" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="64" fog_density="8" sun_altitude_angle="45" sun_azimuth_angle="64" precipitation_deposits="100" wetness="100" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0495" town="Town12">
  <waypoints>
   <position x="92.7" y="4011.6" z="370.2" />
   <position x="101.5" y="3994.6" z="369.8" />
   <position x="117.4" y="3984.1" z="369.3" />
   <position x="136.7" y="3982.1" z="369.0" />
   <position x="156.7" y="3982.0" z="368.7" />
   <position x="176.7" y="3981.9" z="368.4" />
   <position x="196.7" y="3981.8" z="368.1" />
   <position x="202.7" y="3981.8" z="368.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="96.9" y="4000.8" z="369.9" yaw="-59.9" />
    <direction value="right" />
    <distance value="41" />
    <bicycle_speed value="11" />
    <bicycle_drive_distance value="48" />
    <frequency value="82" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="48" fog_density="2" sun_altitude_angle="52" sun_azimuth_angle="186" precipitation_deposits="54" wetness="54" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0496" town="Town12">
  <waypoints>
   <position x="-2517.5" y="4410.7" z="367.0" />
   <position x="-2517.1" y="4390.7" z="366.8" />
   <position x="-2516.5" y="4371.8" z="366.6" />
   <position x="-2515.6" y="4351.8" z="366.4" />
   <position x="-2514.3" y="4331.9" z="366.1" />
   <position x="-2512.7" y="4312.9" z="365.9" />
   <position x="-2510.8" y="4293.0" z="365.7" />
   <position x="-2510.1" y="4286.0" z="365.6" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-2517.4" y="4408.7" z="367.0" yaw="-89.5" />
    <other_actor_location x="-2531.7" y="4375.9" z="366.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="78" fog_density="9" sun_altitude_angle="64" sun_azimuth_angle="90" precipitation_deposits="63" wetness="63" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-0-0497" town="Town06">
  <waypoints>
   <position x="32.4" y="241.0" z="0.0" />
   <position x="52.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="81.9" y="237.6" z="0.0" />
   <position x="101.0" y="235.1" z="0.0" />
   <position x="118.6" y="227.1" z="0.0" />
   <position x="134.0" y="215.5" z="0.0" />
   <position x="150.5" y="198.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="38.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="13.1" y="237.7" z="0.0" />
    <end_actor_flow x="165.5" y="237.6" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="27" to="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="10" sun_altitude_angle="89" sun_azimuth_angle="299" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="train-0-0498" town="Town06">
  <waypoints>
   <position x="416.1" y="141.1" z="0.0" />
   <position x="436.1" y="141.2" z="0.0" />
   <position x="439.1" y="141.2" z="0.0" />
   <position x="450.1" y="137.8" z="0.0" />
   <position x="465.3" y="137.2" z="0.0" />
   <position x="483.3" y="130.6" z="0.0" />
   <position x="497.0" y="118.2" z="0.0" />
   <position x="506.0" y="100.9" z="0.0" />
   <position x="509.0" y="93.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="423.1" y="141.2" z="0.0" yaw="0.2" />
    <start_actor_flow x="396.1" y="137.6" z="0.0" />
    <end_actor_flow x="533.3" y="138.1" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="43" to="79" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="3" sun_altitude_angle="90" sun_azimuth_angle="162" precipitation_deposits="0" wetness="0" wind_intensity="36" snow="53" />
  </weathers>
 </route>
 <route id="train-0-0499" town="Town12">
  <waypoints>
   <position x="-2550.1" y="4401.3" z="366.4" />
   <position x="-2537.6" y="4385.4" z="366.4" />
   <position x="-2527.9" y="4368.8" z="366.5" />
   <position x="-2520.1" y="4350.1" z="366.3" />
   <position x="-2515.0" y="4330.6" z="366.1" />
   <position x="-2512.6" y="4310.9" z="365.9" />
   <position x="-2510.6" y="4291.0" z="365.7" />
   <position x="-2509.5" y="4281.1" z="365.5" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-2548.1" y="4399.0" z="366.4" yaw="-49.1" />
    <start_actor_flow x="-2517.2" y="4391.7" z="366.8" />
    <end_actor_flow x="-2511.0" y="4295.0" z="365.7" />
    <flow_speed value="16" />
    <source_dist_interval from="48" to="76" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="0" fog_density="10" sun_altitude_angle="60" sun_azimuth_angle="221" precipitation_deposits="0" wetness="0" wind_intensity="38" snow="68" />
  </weathers>
 </route>
 <route id="train-0-0500" town="Town01">
  <waypoints>
   <position x="-2.1" y="79.0" z="0.0" />
   <position x="-2.1" y="99.0" z="0.0" />
   <position x="-2.0" y="119.0" z="0.0" />
   <position x="-2.0" y="139.0" z="0.0" />
   <position x="-2.0" y="159.0" z="0.0" />
   <position x="-2.0" y="179.0" z="0.0" />
   <position x="-2.0" y="202.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-2.1" y="90.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="51" />
    <offset value="0.21" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="24" precipitation="0" fog_density="3" sun_altitude_angle="3" sun_azimuth_angle="240" precipitation_deposits="70" wetness="70" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0501" town="Town06">
  <waypoints>
   <position x="507.1" y="98.1" z="0.0" />
   <position x="515.2" y="80.4" z="0.0" />
   <position x="523.9" y="63.9" z="0.0" />
   <position x="539.0" y="53.5" z="0.0" />
   <position x="557.1" y="52.2" z="0.0" />
   <position x="577.1" y="52.2" z="0.0" />
   <position x="587.1" y="52.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="508.2" y="95.7" z="0.0" yaw="293.2" />
    <start_actor_flow x="460.4" y="52.3" z="0.0" />
    <end_actor_flow x="570.1" y="52.2" z="0.0" />
    <flow_speed value="10" />
    <source_dist_interval from="15" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="92" fog_density="6" sun_altitude_angle="34" sun_azimuth_angle="46" precipitation_deposits="45" wetness="45" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-0-0502" town="Town06">
  <waypoints>
   <position x="177.2" y="52.2" z="0.0" />
   <position x="197.2" y="52.2" z="0.0" />
   <position x="217.0" y="52.4" z="0.0" />
   <position x="236.8" y="52.4" z="0.0" />
   <position x="256.8" y="52.4" z="0.0" />
   <position x="276.2" y="52.3" z="0.0" />
   <position x="293.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="184.2" y="52.2" z="0.0" yaw="-0.1" />
    <start_actor_flow x="201.8" y="72.1" z="0.0" />
    <end_actor_flow x="282.4" y="52.3" z="0.0" />
    <flow_speed value="8" />
    <source_dist_interval from="15" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="3" sun_altitude_angle="-60" sun_azimuth_angle="181" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0503" town="Town05">
  <waypoints>
   <position x="-186.4" y="127.4" z="0.1" />
   <position x="-188.0" y="108.2" z="0.1" />
   <position x="-195.2" y="89.9" z="0.0" />
   <position x="-215.1" y="87.8" z="0.0" />
   <position x="-231.1" y="87.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-187.4" y="123.8" z="0.1" yaw="258.2" />
    <flow_speed value="11" />
    <source_dist_interval from="19" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="2" sun_altitude_angle="79" sun_azimuth_angle="121" precipitation_deposits="0" wetness="0" wind_intensity="59" />
  </weathers>
 </route>
 <route id="train-0-0504" town="Town07">
  <waypoints>
   <position x="-112.8" y="-36.3" z="0.0" />
   <position x="-132.8" y="-36.4" z="0.0" />
   <position x="-151.7" y="-30.5" z="0.3" />
   <position x="-152.1" y="-10.6" z="0.3" />
   <position x="-152.3" y="5.4" z="0.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-115.8" y="-36.3" z="0.0" yaw="180.4" />
    <flow_speed value="11" />
    <source_dist_interval from="21" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="9" sun_altitude_angle="57" sun_azimuth_angle="193" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0505" town="Town12">
  <waypoints>
   <position x="745.8" y="4513.2" z="368.3" />
   <position x="765.8" y="4513.2" z="368.1" />
   <position x="781.0" y="4517.9" z="368.0" />
   <position x="780.9" y="4536.9" z="367.9" />
   <position x="780.9" y="4552.0" z="368.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="749.8" y="4513.2" z="368.3" yaw="-0.1" />
    <flow_speed value="9" />
    <source_dist_interval from="20" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="6" sun_altitude_angle="69" sun_azimuth_angle="245" precipitation_deposits="74" wetness="74" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0506" town="Town05">
  <waypoints>
   <position x="73.5" y="84.6" z="0.0" />
   <position x="54.8" y="88.5" z="0.0" />
   <position x="35.1" y="90.2" z="0.0" />
   <position x="28.1" y="108.8" z="0.0" />
   <position x="28.1" y="127.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="69.9" y="86.0" z="0.0" yaw="160.8" />
    <direction value="opposite" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="6" sun_altitude_angle="65" sun_azimuth_angle="290" precipitation_deposits="0" wetness="0" wind_intensity="74" />
  </weathers>
 </route>
 <route id="train-0-0507" town="Town10HD">
  <waypoints>
   <position x="1.0" y="69.7" z="0.0" />
   <position x="21.0" y="69.8" z="0.0" />
   <position x="40.1" y="69.8" z="0.0" />
   <position x="60.0" y="69.8" z="0.0" />
   <position x="85.0" y="69.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="7.0" y="69.8" z="0.0" yaw="0.1" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="92" fog_density="0" sun_altitude_angle="17" sun_azimuth_angle="35" precipitation_deposits="81" wetness="81" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0508" town="Town03">
  <waypoints>
   <position x="198.0" y="198.1" z="2.6" />
   <position x="216.5" y="187.9" z="2.2" />
   <position x="231.6" y="172.3" z="1.8" />
   <position x="240.5" y="152.4" z="1.3" />
   <position x="242.4" y="131.4" z="0.9" />
   <position x="242.9" y="111.5" z="0.5" />
   <position x="243.2" y="98.5" z="0.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="208.4" y="193.0" z="2.3" yaw="330.8" />
    <direction value="right" />
    <distance value="38" />
    <speed value="57" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="7" sun_altitude_angle="77" sun_azimuth_angle="42" precipitation_deposits="0" wetness="0" wind_intensity="30" snow="68" />
  </weathers>
 </route>
 <route id="train-0-0509" town="Town07">
  <waypoints>
   <position x="-133.8" y="-230.8" z="4.1" />
   <position x="-121.6" y="-215.0" z="5.8" />
   <position x="-103.5" y="-205.2" z="7.3" />
   <position x="-83.0" y="-207.8" z="6.8" />
   <position x="-67.9" y="-221.9" z="5.2" />
   <position x="-56.8" y="-237.5" z="3.6" />
   <position x="-44.9" y="-243.4" z="2.5" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-127.2" y="-222.5" z="5.1" yaw="58.5" />
    <direction value="right" />
    <distance value="41" />
    <frequency from="65" to="156" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="53" fog_density="7" sun_altitude_angle="45" sun_azimuth_angle="132" precipitation_deposits="93" wetness="93" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0510" town="Town12">
  <waypoints>
   <position x="3179.0" y="4970.0" z="367.6" />
   <position x="3182.5" y="4950.3" z="367.5" />
   <position x="3185.9" y="4930.6" z="367.5" />
   <position x="3189.4" y="4910.9" z="367.4" />
   <position x="3192.8" y="4891.4" z="367.4" />
   <position x="3195.8" y="4873.5" z="367.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="3180.9" y="4959.1" z="367.5" yaw="279.9" />
    <direction value="right" />
    <distance value="37" />
    <crossing_angle value="1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="3" sun_altitude_angle="-64" sun_azimuth_angle="199" precipitation_deposits="42" wetness="42" wind_intensity="35" />
  </weathers>
 </route>
 <route id="train-0-0511" town="Town12">
  <waypoints>
   <position x="3186.9" y="4907.7" z="367.4" />
   <position x="3183.4" y="4927.4" z="367.5" />
   <position x="3180.0" y="4947.1" z="367.5" />
   <position x="3176.5" y="4966.8" z="367.6" />
   <position x="3173.1" y="4986.5" z="367.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="3184.6" y="4920.5" z="367.5" yaw="99.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="88" precipitation="69" fog_density="63" sun_altitude_angle="55" sun_azimuth_angle="139" precipitation_deposits="69" wetness="69" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-0-0512" town="Town03">
  <waypoints>
   <position x="75.9" y="47.9" z="0.0" />
   <position x="63.9" y="58.6" z="0.0" />
   <position x="73.1" y="71.8" z="0.0" />
   <position x="90.0" y="66.7" z="0.0" />
   <position x="105.8" y="62.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="75.9" y="47.9" z="0.0" yaw="-183.0" />
    <direction value="right" />
    <front_vehicle_distance value="14" />
    <behind_vehicle_distance value="12" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="96" fog_density="1" sun_altitude_angle="77" sun_azimuth_angle="26" precipitation_deposits="67" wetness="67" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0513" town="Town12">
  <waypoints>
   <position x="2735.7" y="4580.3" z="363.6" />
   <position x="2755.5" y="4583.5" z="363.7" />
   <position x="2767.5" y="4592.4" z="363.9" />
   <position x="2764.4" y="4611.5" z="364.1" />
   <position x="2762.6" y="4622.3" z="364.3" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="2741.6" y="4581.3" z="363.6" yaw="9.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="5" sun_altitude_angle="-21" sun_azimuth_angle="86" precipitation_deposits="0" wetness="0" wind_intensity="79" />
  </weathers>
 </route>
 <route id="train-0-0514" town="Town12">
  <waypoints>
   <position x="3318.4" y="5135.6" z="367.9" />
   <position x="3298.7" y="5132.4" z="367.9" />
   <position x="3286.8" y="5130.5" z="367.9" />
   <position x="3275.5" y="5132.0" z="367.9" />
   <position x="3268.5" y="5130.9" z="367.8" />
   <position x="3248.8" y="5127.7" z="367.8" />
   <position x="3238.5" y="5122.7" z="367.9" />
   <position x="3219.7" y="5119.7" z="367.9" />
   <position x="3211.8" y="5118.4" z="367.9" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="3318.4" y="5135.6" z="367.9" yaw="189.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="8" sun_altitude_angle="-53" sun_azimuth_angle="119" precipitation_deposits="0" wetness="0" wind_intensity="73" />
  </weathers>
 </route>
 <route id="train-0-0515" town="Town01">
  <waypoints>
   <position x="88.4" y="158.8" z="0.0" />
   <position x="88.4" y="178.8" z="0.0" />
   <position x="94.3" y="198.3" z="0.0" />
   <position x="114.4" y="199.1" z="0.0" />
   <position x="127.4" y="199.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="88.4" y="164.8" z="0.0" yaw="90.0" />
    <flow_speed value="9" />
    <source_dist_interval from="16" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="5" sun_altitude_angle="73" sun_azimuth_angle="156" precipitation_deposits="0" wetness="0" wind_intensity="38" />
  </weathers>
 </route>
 <route id="train-0-0516" town="Town10HD">
  <waypoints>
   <position x="2.4" y="-64.4" z="0.0" />
   <position x="-17.3" y="-64.7" z="0.0" />
   <position x="-37.2" y="-64.4" z="0.0" />
   <position x="-48.6" y="-47.1" z="0.0" />
   <position x="-48.8" y="-27.4" z="0.0" />
   <position x="-48.8" y="-17.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-3.6" y="-64.5" z="0.0" yaw="-179.3" />
    <flow_speed value="12" />
    <source_dist_interval from="16" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="6" sun_altitude_angle="83" sun_azimuth_angle="182" precipitation_deposits="52" wetness="52" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-0-0517" town="Town07">
  <waypoints>
   <position x="-0.3" y="-196.4" z="0.0" />
   <position x="-0.2" y="-216.4" z="0.0" />
   <position x="1.7" y="-234.1" z="-0.1" />
   <position x="16.9" y="-236.1" z="0.4" />
   <position x="32.6" y="-225.6" z="2.0" />
   <position x="36.6" y="-218.1" z="2.7" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-0.3" y="-203.4" z="0.0" yaw="270.5" />
    <flow_speed value="9" />
    <source_dist_interval from="22" to="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="8" sun_altitude_angle="33" sun_azimuth_angle="232" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="train-0-0518" town="Town05">
  <waypoints>
   <position x="-74.8" y="194.6" z="6.4" />
   <position x="-94.8" y="194.6" z="7.9" />
   <position x="-114.8" y="194.6" z="8.3" />
   <position x="-134.8" y="194.6" z="8.5" />
   <position x="-154.1" y="193.8" z="8.7" />
   <position x="-172.4" y="189.4" z="8.9" />
   <position x="-189.5" y="181.3" z="9.1" />
   <position x="-202.5" y="171.8" z="9.3" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="-84.8" y="194.6" z="7.4" yaw="180.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="80" fog_density="2" sun_altitude_angle="-77" sun_azimuth_angle="102" precipitation_deposits="68" wetness="68" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0519" town="Town10HD">
  <waypoints>
   <position x="-45.4" y="-13.8" z="0.0" />
   <position x="-45.2" y="-33.2" z="0.0" />
   <position x="-45.3" y="-52.6" z="0.0" />
   <position x="-58.7" y="-68.4" z="0.0" />
   <position x="-79.1" y="-67.9" z="0.0" />
   <position x="-95.7" y="-60.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-45.3" y="-20.2" z="0.0" yaw="270.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="4" sun_altitude_angle="11" sun_azimuth_angle="339" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-0-0520" town="Town12">
  <waypoints>
   <position x="-821.1" y="3840.0" z="366.2" />
   <position x="-821.1" y="3820.8" z="366.1" />
   <position x="-807.0" y="3815.2" z="366.5" />
   <position x="-788.0" y="3815.1" z="367.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-821.1" y="3833.0" z="366.1" yaw="269.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="2" sun_altitude_angle="82" sun_azimuth_angle="247" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0521" town="Town10HD">
  <waypoints>
   <position x="40.4" y="42.9" z="0.0" />
   <position x="39.1" y="61.3" z="0.0" />
   <position x="23.1" y="66.3" z="0.0" />
   <position x="1.1" y="66.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="40.5" y="48.9" z="0.0" yaw="89.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="93" fog_density="69" sun_altitude_angle="17" sun_azimuth_angle="344" precipitation_deposits="92" wetness="92" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0522" town="Town07">
  <waypoints>
   <position x="-0.3" y="-205.4" z="0.0" />
   <position x="-0.1" y="-225.4" z="0.0" />
   <position x="8.2" y="-238.0" z="-0.4" />
   <position x="24.9" y="-232.4" z="1.1" />
   <position x="34.2" y="-223.2" z="2.2" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="-0.2" y="-210.4" z="0.0" yaw="270.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="0" sun_altitude_angle="52" sun_azimuth_angle="79" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0523" town="Town05">
  <waypoints>
   <position x="38.8" y="-161.4" z="0.0" />
   <position x="39.6" y="-180.3" z="0.0" />
   <position x="54.4" y="-186.7" z="0.0" />
   <position x="73.4" y="-186.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="38.9" y="-165.4" z="0.0" yaw="271.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="0" sun_altitude_angle="35" sun_azimuth_angle="298" precipitation_deposits="0" wetness="0" wind_intensity="64" />
  </weathers>
 </route>
 <route id="train-0-0524" town="Town12">
  <waypoints>
   <position x="1348.7" y="3736.0" z="363.0" />
   <position x="1351.9" y="3716.3" z="363.0" />
   <position x="1355.1" y="3696.5" z="363.0" />
   <position x="1358.3" y="3676.8" z="363.0" />
   <position x="1361.5" y="3657.3" z="363.0" />
   <position x="1346.2" y="3645.2" z="363.4" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1350.3" y="3726.2" z="363.0" yaw="279.2" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="39" to="96" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="1" precipitation="0" fog_density="3" sun_altitude_angle="64" sun_azimuth_angle="301" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0525" town="Town10HD">
  <waypoints>
   <position x="-45.3" y="-11.8" z="0.0" />
   <position x="-45.2" y="-31.2" z="0.0" />
   <position x="-45.1" y="-50.4" z="0.0" />
   <position x="-56.5" y="-67.8" z="0.0" />
   <position x="-76.9" y="-68.3" z="0.0" />
   <position x="-99.1" y="-57.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="-45.4" y="-14.8" z="0.0" yaw="270.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="87" fog_density="10" sun_altitude_angle="84" sun_azimuth_angle="316" precipitation_deposits="73" wetness="73" wind_intensity="71" />
  </weathers>
 </route>
 <route id="train-0-0526" town="Town10HD">
  <waypoints>
   <position x="-0.6" y="13.2" z="0.0" />
   <position x="-20.6" y="13.1" z="0.0" />
   <position x="-37.6" y="10.0" z="0.0" />
   <position x="-41.8" y="-5.8" z="0.0" />
   <position x="-41.8" y="-27.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-5.6" y="13.2" z="0.0" yaw="180.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="5" sun_altitude_angle="-40" sun_azimuth_angle="231" precipitation_deposits="0" wetness="0" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0527" town="Town03">
  <waypoints>
   <position x="233.9" y="-167.3" z="0.0" />
   <position x="238.0" y="-148.9" z="0.0" />
   <position x="238.3" y="-129.6" z="0.0" />
   <position x="237.8" y="-109.7" z="0.0" />
   <position x="237.3" y="-89.7" z="0.0" />
   <position x="236.8" y="-70.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="237.2" y="-154.5" z="0.0" yaw="80.0" />
    <direction value="right" />
    <distance value="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="1" sun_altitude_angle="11" sun_azimuth_angle="282" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-0-0528" town="Town05">
  <waypoints>
   <position x="-212.5" y="155.8" z="9.5" />
   <position x="-221.9" y="140.2" z="9.7" />
   <position x="-227.9" y="123.1" z="9.8" />
   <position x="-230.2" y="105.1" z="9.9" />
   <position x="-230.0" y="85.5" z="10.0" />
   <position x="-229.7" y="62.5" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="-218.0" y="147.5" z="9.6" yaw="239.5" />
    <direction value="right" />
    <distance value="42" />
    <speed value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="0" sun_altitude_angle="3" sun_azimuth_angle="44" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="train-0-0529" town="Town05">
  <waypoints>
   <position x="103.4" y="-15.2" z="0.0" />
   <position x="103.5" y="-35.2" z="0.0" />
   <position x="102.4" y="-55.5" z="0.0" />
   <position x="93.4" y="-74.1" z="0.0" />
   <position x="77.3" y="-86.9" z="0.0" />
   <position x="56.1" y="-91.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="103.5" y="-26.2" z="0.0" yaw="-89.8" />
    <direction value="right" />
    <distance value="44" />
    <frequency from="68" to="126" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="10" sun_altitude_angle="73" sun_azimuth_angle="293" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-0-0530" town="Town07">
  <waypoints>
   <position x="-189.4" y="-33.8" z="0.0" />
   <position x="-169.4" y="-33.6" z="0.1" />
   <position x="-152.8" y="-30.2" z="0.3" />
   <position x="-152.1" y="-11.6" z="0.3" />
   <position x="-152.3" y="-0.6" z="0.3" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-186.4" y="-33.7" z="0.0" yaw="0.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="56" fog_density="7" sun_altitude_angle="32" sun_azimuth_angle="124" precipitation_deposits="98" wetness="98" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0531" town="Town05">
  <waypoints>
   <position x="-247.7" y="98.4" z="9.9" />
   <position x="-246.3" y="119.8" z="9.8" />
   <position x="-240.6" y="140.8" z="9.7" />
   <position x="-230.7" y="160.2" z="9.6" />
   <position x="-217.1" y="177.2" z="9.4" />
   <position x="-197.5" y="192.8" z="9.1" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="-247.5" y="110.1" z="9.9" yaw="86.0" />
    <direction value="right" />
    <distance value="36" />
    <speed value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="1" sun_altitude_angle="45" sun_azimuth_angle="123" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0532" town="Town05">
  <waypoints>
   <position x="62.5" y="-87.6" z="0.0" />
   <position x="80.4" y="-81.2" z="0.0" />
   <position x="93.7" y="-67.5" z="0.0" />
   <position x="99.8" y="-49.5" z="0.0" />
   <position x="100.0" y="-29.7" z="0.0" />
   <position x="100.0" y="-10.1" z="0.0" />
   <position x="116.1" y="1.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="73.6" y="-84.7" z="0.0" yaw="22.4" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="65" to="189" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="96" sun_altitude_angle="16" sun_azimuth_angle="55" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="train-0-0533" town="Town06">
  <waypoints>
   <position x="-356.2" y="228.4" z="0.0" />
   <position x="-341.1" y="239.9" z="0.0" />
   <position x="-320.5" y="246.1" z="0.0" />
   <position x="-299.2" y="247.3" z="0.0" />
   <position x="-279.2" y="247.3" z="0.0" />
   <position x="-259.2" y="247.2" z="0.0" />
   <position x="-248.2" y="247.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-348.5" y="235.6" z="0.0" yaw="395.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="62" fog_density="5" sun_altitude_angle="78" sun_azimuth_angle="42" precipitation_deposits="83" wetness="83" wind_intensity="28" />
  </weathers>
 </route>
 <route id="train-0-0534" town="Town07">
  <waypoints>
   <position x="39.4" y="-219.7" z="2.6" />
   <position x="26.0" y="-235.5" z="1.1" />
   <position x="6.6" y="-241.1" z="-0.3" />
   <position x="-3.6" y="-224.6" z="0.0" />
   <position x="-3.8" y="-200.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="37.2" y="-224.5" z="2.2" yaw="-120.3" />
    <start_actor_flow x="-35.6" y="-242.1" z="1.7" />
    <end_actor_flow x="25.3" y="-229.6" z="1.3" />
    <flow_speed value="10" />
    <source_dist_interval from="10" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="75" fog_density="100" sun_altitude_angle="51" sun_azimuth_angle="80" precipitation_deposits="67" wetness="67" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0535" town="Town01">
  <waypoints>
   <position x="-2.0" y="46.0" z="0.0" />
   <position x="-2.1" y="66.0" z="0.0" />
   <position x="-2.1" y="86.0" z="0.0" />
   <position x="-2.1" y="106.0" z="0.0" />
   <position x="-2.0" y="126.0" z="0.0" />
   <position x="-2.0" y="148.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-2.0" y="56.0" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="45" />
    <crossing_angle value="3" />
    <blocker_model value="static.prop.advertisement" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="4" sun_altitude_angle="-59" sun_azimuth_angle="197" precipitation_deposits="0" wetness="0" wind_intensity="15" />
  </weathers>
 </route>
 <route id="train-0-0536" town="Town12">
  <waypoints>
   <position x="3186.3" y="4928.6" z="367.5" />
   <position x="3189.7" y="4908.9" z="367.4" />
   <position x="3195.6" y="4892.4" z="367.4" />
   <position x="3213.8" y="4893.6" z="367.4" />
   <position x="3229.6" y="4896.1" z="367.4" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="3186.8" y="4925.6" z="367.5" yaw="279.9" />
    <start_actor_flow x="3161.9" y="4885.1" z="367.4" />
    <end_actor_flow x="3220.7" y="4894.7" z="367.4" />
    <flow_speed value="17" />
    <source_dist_interval from="26" to="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="88" fog_density="93" sun_altitude_angle="30" sun_azimuth_angle="211" precipitation_deposits="82" wetness="82" wind_intensity="22" />
  </weathers>
 </route>
 <route id="train-0-0537" town="Town05">
  <waypoints>
   <position x="188.1" y="-108.9" z="0.0" />
   <position x="188.8" y="-90.2" z="0.0" />
   <position x="189.0" y="-70.2" z="0.0" />
   <position x="189.3" y="-50.2" z="0.0" />
   <position x="189.5" y="-30.2" z="0.0" />
   <position x="189.8" y="-10.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="189.0" y="-76.2" z="0.0" yaw="89.3" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="54" fog_density="4" sun_altitude_angle="-36" sun_azimuth_angle="86" precipitation_deposits="53" wetness="53" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-0-0538" town="Town03">
  <waypoints>
   <position x="247.0" y="-54.8" z="0.0" />
   <position x="247.4" y="-74.8" z="0.0" />
   <position x="247.9" y="-94.8" z="0.0" />
   <position x="248.4" y="-114.8" z="0.0" />
   <position x="248.9" y="-134.8" z="0.0" />
   <position x="247.7" y="-155.7" z="0.0" />
   <position x="241.4" y="-177.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="247.3" y="-67.8" z="0.0" yaw="271.4" />
    <direction value="right" />
    <distance value="37" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="99" />
    <speed value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="7" sun_altitude_angle="-24" sun_azimuth_angle="105" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0539" town="Town01">
  <waypoints>
   <position x="396.3" y="82.5" z="0.0" />
   <position x="396.3" y="62.5" z="0.0" />
   <position x="396.3" y="42.5" z="0.0" />
   <position x="396.4" y="22.5" z="0.0" />
   <position x="394.0" y="2.1" z="0.0" />
   <position x="373.6" y="-2.0" z="0.0" />
   <position x="354.6" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="396.3" y="70.5" z="0.0" yaw="-89.9" />
    <direction value="right" />
    <distance value="43" />
    <bicycle_speed value="12" />
    <bicycle_drive_distance value="81" />
    <frequency value="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="4" sun_altitude_angle="79" sun_azimuth_angle="346" precipitation_deposits="0" wetness="0" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0540" town="Town06">
  <waypoints>
   <position x="181.2" y="48.7" z="0.0" />
   <position x="201.1" y="48.7" z="0.0" />
   <position x="220.8" y="48.9" z="0.0" />
   <position x="240.8" y="48.9" z="0.0" />
   <position x="260.8" y="48.8" z="0.0" />
   <position x="280.2" y="48.8" z="0.0" />
   <position x="290.4" y="48.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="185.2" y="48.7" z="0.0" yaw="-0.1" />
    <other_actor_location x="211.3" y="65.1" z="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="57" fog_density="10" sun_altitude_angle="89" sun_azimuth_angle="227" precipitation_deposits="51" wetness="51" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0541" town="Town12">
  <waypoints>
   <position x="1320.6" y="4575.7" z="369.7" />
   <position x="1300.9" y="4572.5" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1270.9" y="4571.0" z="369.5" />
   <position x="1251.2" y="4567.7" z="369.4" />
   <position x="1230.9" y="4566.7" z="369.4" />
   <position x="1210.9" y="4569.6" z="369.5" />
   <position x="1191.5" y="4575.4" z="369.5" />
   <position x="1173.0" y="4583.2" z="369.4" />
   <position x="1155.1" y="4591.2" z="369.3" />
   <position x="1139.6" y="4598.2" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1314.7" y="4574.8" z="369.7" yaw="189.2" />
    <start_actor_flow x="1339.8" y="4582.2" z="369.7" />
    <end_actor_flow x="1136.1" y="4549.1" z="368.3" />
    <flow_speed value="14" />
    <source_dist_interval from="24" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="0" fog_density="100" sun_altitude_angle="65" sun_azimuth_angle="47" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0542" town="Town06">
  <waypoints>
   <position x="417.1" y="141.1" z="0.0" />
   <position x="437.1" y="141.2" z="0.0" />
   <position x="439.1" y="141.2" z="0.0" />
   <position x="450.1" y="137.8" z="0.0" />
   <position x="466.3" y="137.1" z="0.0" />
   <position x="484.1" y="130.1" z="0.0" />
   <position x="497.6" y="117.4" z="0.0" />
   <position x="507.4" y="97.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="420.1" y="141.2" z="0.0" yaw="0.2" />
    <start_actor_flow x="397.1" y="137.6" z="0.0" />
    <end_actor_flow x="529.3" y="138.1" z="0.0" />
    <flow_speed value="16" />
    <source_dist_interval from="43" to="77" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="0" sun_altitude_angle="55" sun_azimuth_angle="335" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0543" town="Town12">
  <waypoints>
   <position x="-606.7" y="3127.0" z="358.2" />
   <position x="-587.4" y="3121.3" z="357.9" />
   <position x="-569.4" y="3115.1" z="358.1" />
   <position x="-550.4" y="3109.9" z="358.5" />
   <position x="-530.9" y="3108.1" z="358.6" />
   <position x="-516.1" y="3108.1" z="358.9" />
   <position x="-506.1" y="3104.6" z="359.0" />
   <position x="-503.1" y="3104.6" z="359.1" />
   <position x="-482.1" y="3104.6" z="359.4" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-604.8" y="3126.4" z="358.2" yaw="344.8" />
    <start_actor_flow x="-595.4" y="3104.7" z="357.5" />
    <end_actor_flow x="-506.1" y="3104.6" z="359.0" />
    <flow_speed value="14" />
    <source_dist_interval from="39" to="81" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="79" fog_density="0" sun_altitude_angle="19" sun_azimuth_angle="171" precipitation_deposits="44" wetness="44" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0544" town="Town05">
  <waypoints>
   <position x="-268.6" y="-24.2" z="0.0" />
   <position x="-268.5" y="-44.2" z="0.0" />
   <position x="-267.5" y="-63.7" z="0.0" />
   <position x="-258.0" y="-79.7" z="0.0" />
   <position x="-241.1" y="-87.8" z="0.0" />
   <position x="-221.4" y="-88.2" z="0.0" />
   <position x="-215.4" y="-88.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-268.5" y="-35.2" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="53" />
    <offset value="0.22" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="8" sun_altitude_angle="42" sun_azimuth_angle="284" precipitation_deposits="0" wetness="0" wind_intensity="46" snow="100" />
  </weathers>
 </route>
 <route id="train-0-0545" town="Town06">
  <waypoints>
   <position x="-247.3" y="187.9" z="0.0" />
   <position x="-247.3" y="207.0" z="0.0" />
   <position x="-240.2" y="224.1" z="0.0" />
   <position x="-225.6" y="234.5" z="0.0" />
   <position x="-207.2" y="236.6" z="0.0" />
   <position x="-198.2" y="236.6" z="0.0" />
   <position x="-188.2" y="240.1" z="0.0" />
   <position x="-178.2" y="240.1" z="0.0" />
   <position x="-164.2" y="240.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-247.5" y="195.8" z="0.0" yaw="90.7" />
    <start_actor_flow x="-265.2" y="240.2" z="0.0" />
    <end_actor_flow x="-188.2" y="240.1" z="0.0" />
    <flow_speed value="10" />
    <source_dist_interval from="12" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="10" sun_altitude_angle="55" sun_azimuth_angle="95" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="train-0-0546" town="Town05">
  <waypoints>
   <position x="-191.6" y="30.3" z="0.1" />
   <position x="-191.6" y="50.3" z="0.1" />
   <position x="-191.6" y="70.3" z="0.1" />
   <position x="-191.5" y="90.2" z="0.1" />
   <position x="-191.5" y="110.1" z="0.1" />
   <position x="-186.6" y="135.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-191.6" y="37.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-154.8" y="87.9" z="0.0" />
    <end_actor_flow x="-191.0" y="123.4" z="0.1" />
    <flow_speed value="10" />
    <source_dist_interval from="15" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="6" sun_altitude_angle="64" sun_azimuth_angle="136" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-0-0547" town="Town07">
  <waypoints>
   <position x="-183.4" y="-33.7" z="0.0" />
   <position x="-163.4" y="-33.6" z="0.2" />
   <position x="-148.6" y="-44.3" z="0.2" />
   <position x="-148.4" y="-64.3" z="0.1" />
   <position x="-148.3" y="-71.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-180.4" y="-33.7" z="0.0" yaw="0.4" />
    <flow_speed value="9" />
    <source_dist_interval from="24" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="88" sun_altitude_angle="90" sun_azimuth_angle="343" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-0-0548" town="Town05">
  <waypoints>
   <position x="-185.5" y="-129.8" z="0.1" />
   <position x="-191.6" y="-110.0" z="0.1" />
   <position x="-185.9" y="-90.8" z="0.0" />
   <position x="-165.6" y="-88.1" z="0.0" />
   <position x="-147.6" y="-88.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-188.7" y="-124.3" z="0.1" yaw="474.8" />
    <flow_speed value="8" />
    <source_dist_interval from="17" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="74" fog_density="97" sun_altitude_angle="0" sun_azimuth_angle="65" precipitation_deposits="65" wetness="65" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0549" town="Town12">
  <waypoints>
   <position x="1545.0" y="2066.9" z="359.1" />
   <position x="1565.0" y="2066.8" z="359.2" />
   <position x="1579.6" y="2073.7" z="359.5" />
   <position x="1579.9" y="2092.7" z="359.9" />
   <position x="1580.0" y="2105.7" z="360.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="1549.0" y="2066.9" z="359.2" yaw="-0.2" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="48" sun_altitude_angle="5" sun_azimuth_angle="131" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-0-0550" town="Town01">
  <waypoints>
   <position x="53.0" y="2.0" z="0.0" />
   <position x="73.0" y="2.0" z="0.0" />
   <position x="92.4" y="2.0" z="0.0" />
   <position x="111.7" y="2.0" z="0.0" />
   <position x="131.7" y="2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="59.0" y="2.0" z="0.0" yaw="360.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="1" sun_altitude_angle="11" sun_azimuth_angle="62" precipitation_deposits="0" wetness="0" wind_intensity="31" snow="58" />
  </weathers>
 </route>
 <route id="train-0-0551" town="Town12">
  <waypoints>
   <position x="2783.3" y="-258.5" z="326.3" />
   <position x="2783.4" y="-278.5" z="326.1" />
   <position x="2783.4" y="-297.8" z="326.1" />
   <position x="2783.4" y="-317.3" z="326.1" />
   <position x="2783.4" y="-333.3" z="326.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="2783.3" y="-265.5" z="326.2" yaw="270.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="0" fog_density="83" sun_altitude_angle="-65" sun_azimuth_angle="67" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="train-0-0552" town="Town03">
  <waypoints>
   <position x="238.4" y="-136.6" z="0.0" />
   <position x="238.0" y="-116.7" z="0.0" />
   <position x="237.5" y="-96.7" z="0.0" />
   <position x="237.0" y="-76.7" z="0.0" />
   <position x="236.5" y="-56.7" z="0.0" />
   <position x="236.0" y="-35.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="238.2" y="-124.7" z="0.0" yaw="91.4" />
    <direction value="left" />
    <distance value="40" />
    <speed value="56" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="4" sun_altitude_angle="40" sun_azimuth_angle="196" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-0-0553" town="Town10HD">
  <waypoints>
   <position x="-8.8" y="-61.1" z="0.0" />
   <position x="10.4" y="-60.9" z="0.0" />
   <position x="30.4" y="-60.9" z="0.0" />
   <position x="50.4" y="-60.9" z="0.0" />
   <position x="70.2" y="-60.6" z="0.0" />
   <position x="87.7" y="-53.5" z="0.0" />
   <position x="98.8" y="-40.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="1.7" y="-61.0" z="0.0" yaw="0.9" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="44" to="182" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="50" sun_azimuth_angle="61" precipitation_deposits="96" wetness="96" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0554" town="Town12">
  <waypoints>
   <position x="3225.3" y="4671.3" z="366.9" />
   <position x="3222.1" y="4691.1" z="367.0" />
   <position x="3218.9" y="4710.8" z="367.0" />
   <position x="3215.7" y="4730.5" z="367.1" />
   <position x="3212.5" y="4750.3" z="367.1" />
   <position x="3211.1" y="4759.2" z="367.1" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="3223.5" y="4682.2" z="367.0" yaw="99.1" />
    <direction value="right" />
    <distance value="48" />
    <crossing_angle value="11" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="45" fog_density="8" sun_altitude_angle="77" sun_azimuth_angle="244" precipitation_deposits="58" wetness="58" wind_intensity="37" />
  </weathers>
 </route>
 <route id="train-0-0555" town="Town12">
  <waypoints>
   <position x="1082.2" y="4110.9" z="366.8" />
   <position x="1079.1" y="4130.6" z="366.7" />
   <position x="1076.0" y="4150.4" z="366.6" />
   <position x="1072.8" y="4170.1" z="366.6" />
   <position x="1065.6" y="4184.5" z="366.6" />
   <position x="1057.5" y="4183.9" z="366.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="1080.5" y="4121.7" z="366.8" yaw="99.0" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="1" sun_altitude_angle="63" sun_azimuth_angle="126" precipitation_deposits="0" wetness="0" wind_intensity="31" snow="51" />
  </weathers>
 </route>
 <route id="train-0-0556" town="Town12">
  <waypoints>
   <position x="-284.0" y="3610.9" z="367.9" />
   <position x="-284.1" y="3590.9" z="367.9" />
   <position x="-284.2" y="3570.9" z="367.9" />
   <position x="-284.4" y="3550.9" z="367.9" />
   <position x="-284.5" y="3533.9" z="367.9" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="-284.0" y="3610.9" z="367.9" yaw="-90.4" />
    <direction value="right" />
    <front_vehicle_distance value="10" />
    <behind_vehicle_distance value="11" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="67" sun_altitude_angle="14" sun_azimuth_angle="5" precipitation_deposits="0" wetness="0" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-0-0557" town="Town12">
  <waypoints>
   <position x="2400.0" y="4714.2" z="365.3" />
   <position x="2396.9" y="4734.0" z="365.5" />
   <position x="2390.0" y="4748.7" z="365.6" />
   <position x="2371.6" y="4746.6" z="365.5" />
   <position x="2354.9" y="4743.9" z="365.4" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="2399.4" y="4718.2" z="365.3" yaw="98.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="7" sun_altitude_angle="30" sun_azimuth_angle="164" precipitation_deposits="0" wetness="0" wind_intensity="59" />
  </weathers>
 </route>
 <route id="train-0-0558" town="Town10HD">
  <waypoints>
   <position x="104.8" y="-35.0" z="0.0" />
   <position x="94.1" y="-52.7" z="0.0" />
   <position x="87.6" y="-57.9" z="0.0" />
   <position x="80.3" y="-65.3" z="0.0" />
   <position x="68.1" y="-67.8" z="0.0" />
   <position x="47.8" y="-67.9" z="0.0" />
   <position x="45.8" y="-67.9" z="0.0" />
   <position x="36.8" y="-64.4" z="0.0" />
   <position x="19.8" y="-64.4" z="0.0" />
   <position x="6.4" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="104.8" y="-35.0" z="0.0" yaw="-106.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="8" sun_altitude_angle="79" sun_azimuth_angle="73" precipitation_deposits="0" wetness="0" wind_intensity="20" />
  </weathers>
 </route>
 <route id="train-0-0559" town="Town12">
  <waypoints>
   <position x="1310.0" y="3956.9" z="363.7" />
   <position x="1306.9" y="3976.7" z="363.7" />
   <position x="1312.4" y="3995.5" z="363.7" />
   <position x="1331.6" y="4000.1" z="363.4" />
   <position x="1346.4" y="4002.5" z="363.2" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="1309.2" y="3961.9" z="363.7" yaw="99.2" />
    <flow_speed value="9" />
    <source_dist_interval from="18" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="75" sun_altitude_angle="88" sun_azimuth_angle="126" precipitation_deposits="0" wetness="0" wind_intensity="93" />
  </weathers>
 </route>
 <route id="train-0-0560" town="Town05">
  <waypoints>
   <position x="-147.2" y="-0.6" z="0.0" />
   <position x="-167.2" y="-0.5" z="0.0" />
   <position x="-186.7" y="2.9" z="0.0" />
   <position x="-191.6" y="22.3" z="0.1" />
   <position x="-191.6" y="42.3" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-153.2" y="-0.6" z="0.0" yaw="179.9" />
    <flow_speed value="10" />
    <source_dist_interval from="18" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="48" fog_density="52" sun_altitude_angle="49" sun_azimuth_angle="127" precipitation_deposits="100" wetness="100" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-0-0561" town="Town06">
  <waypoints>
   <position x="-51.7" y="246.7" z="0.0" />
   <position x="-31.7" y="246.6" z="0.0" />
   <position x="-12.5" y="247.0" z="0.0" />
   <position x="-6.0" y="262.0" z="0.0" />
   <position x="-5.7" y="281.2" z="0.0" />
   <position x="-5.5" y="293.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-48.7" y="246.7" z="0.0" yaw="-0.2" />
    <flow_speed value="10" />
    <source_dist_interval from="21" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="7" sun_altitude_angle="57" sun_azimuth_angle="204" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="train-0-0562" town="Town06">
  <waypoints>
   <position x="562.5" y="248.2" z="0.0" />
   <position x="582.5" y="248.2" z="0.0" />
   <position x="602.4" y="248.2" z="0.0" />
   <position x="624.0" y="245.1" z="0.0" />
   <position x="644.6" y="237.4" z="0.0" />
   <position x="662.3" y="220.2" z="0.0" />
   <position x="668.0" y="196.7" z="0.0" />
   <position x="668.1" y="190.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="573.5" y="248.2" z="0.0" yaw="0.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="3" sun_altitude_angle="5" sun_azimuth_angle="82" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-0-0563" town="Town10HD">
  <waypoints>
   <position x="-45.3" y="-15.8" z="0.0" />
   <position x="-45.2" y="-35.2" z="0.0" />
   <position x="-46.4" y="-54.9" z="0.0" />
   <position x="-64.2" y="-65.2" z="0.0" />
   <position x="-84.4" y="-62.6" z="0.0" />
   <position x="-93.5" y="-57.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-45.3" y="-20.2" z="0.0" yaw="270.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="0" fog_density="79" sun_altitude_angle="4" sun_azimuth_angle="285" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="train-0-0564" town="Town07">
  <waypoints>
   <position x="-183.2" y="51.6" z="0.0" />
   <position x="-163.2" y="51.8" z="0.0" />
   <position x="-149.7" y="40.4" z="0.0" />
   <position x="-149.4" y="18.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-179.2" y="51.7" z="0.0" yaw="0.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="8" sun_altitude_angle="82" sun_azimuth_angle="327" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-0-0565" town="Town12">
  <waypoints>
   <position x="3126.3" y="2550.5" z="353.9" />
   <position x="3126.7" y="2532.0" z="353.6" />
   <position x="3142.2" y="2526.5" z="353.5" />
   <position x="3162.2" y="2526.5" z="353.5" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="3126.3" y="2545.5" z="353.8" yaw="270.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="4" sun_altitude_angle="45" sun_azimuth_angle="92" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-0-0566" town="Town03">
  <waypoints>
   <position x="116.1" y="-132.3" z="8.0" />
   <position x="136.1" y="-131.9" z="8.0" />
   <position x="149.9" y="-124.3" z="8.0" />
   <position x="150.0" y="-104.8" z="8.0" />
   <position x="149.8" y="-95.8" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="121.1" y="-132.2" z="8.0" yaw="1.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="49" fog_density="7" sun_altitude_angle="51" sun_azimuth_angle="273" precipitation_deposits="47" wetness="47" wind_intensity="33" />
  </weathers>
 </route>
 <route id="train-0-0567" town="Town06">
  <waypoints>
   <position x="-48.2" y="52.4" z="0.0" />
   <position x="-28.2" y="52.4" z="0.0" />
   <position x="-13.3" y="58.3" z="0.0" />
   <position x="-12.8" y="77.6" z="0.0" />
   <position x="-12.6" y="96.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-45.2" y="52.4" z="0.0" yaw="-0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="4" sun_altitude_angle="55" sun_azimuth_angle="326" precipitation_deposits="55" wetness="55" wind_intensity="43" />
  </weathers>
 </route>
 <route id="train-0-0568" town="Town12">
  <waypoints>
   <position x="1361.7" y="5144.5" z="370.8" />
   <position x="1361.7" y="5164.5" z="370.8" />
   <position x="1361.8" y="5184.5" z="370.8" />
   <position x="1361.9" y="5204.5" z="370.7" />
   <position x="1361.9" y="5224.5" z="370.7" />
   <position x="1362.0" y="5244.5" z="370.7" />
   <position x="1362.0" y="5250.5" z="370.7" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="1361.7" y="5155.5" z="370.8" yaw="89.8" />
    <direction value="right" />
    <distance value="46" />
    <frequency from="35" to="94" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="6" sun_altitude_angle="64" sun_azimuth_angle="357" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-0-0569" town="Town12">
  <waypoints>
   <position x="2771.3" y="1902.9" z="349.5" />
   <position x="2771.3" y="1922.9" z="350.3" />
   <position x="2773.9" y="1942.5" z="351.2" />
   <position x="2793.1" y="1946.7" z="351.9" />
   <position x="2808.1" y="1946.6" z="352.3" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="2771.3" y="1905.9" z="349.6" yaw="89.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="7" sun_altitude_angle="7" sun_azimuth_angle="356" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="train-0-0570" town="Town01">
  <waypoints>
   <position x="88.4" y="18.2" z="0.0" />
   <position x="88.4" y="38.2" z="0.0" />
   <position x="93.8" y="58.3" z="0.0" />
   <position x="114.4" y="59.5" z="0.0" />
   <position x="128.4" y="59.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="88.4" y="21.2" z="0.0" yaw="90.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="48" sun_altitude_angle="86" sun_azimuth_angle="113" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0571" town="Town10HD">
  <waypoints>
   <position x="1.6" y="-57.5" z="0.0" />
   <position x="21.4" y="-57.4" z="0.0" />
   <position x="41.4" y="-57.4" z="0.0" />
   <position x="61.4" y="-57.4" z="0.0" />
   <position x="78.9" y="-54.6" z="0.0" />
   <position x="92.4" y="-44.1" z="0.0" />
   <position x="98.0" y="-33.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="13.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="left" />
    <distance value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="3" sun_altitude_angle="-17" sun_azimuth_angle="141" precipitation_deposits="0" wetness="0" wind_intensity="16" snow="62" />
  </weathers>
 </route>
 <route id="train-0-0572" town="Town12">
  <waypoints>
   <position x="3993.8" y="4675.9" z="369.2" />
   <position x="3990.8" y="4695.7" z="369.1" />
   <position x="3987.7" y="4715.4" z="369.0" />
   <position x="3984.6" y="4735.2" z="368.8" />
   <position x="3981.6" y="4755.0" z="368.5" />
   <position x="3978.5" y="4774.7" z="368.2" />
   <position x="3975.1" y="4796.5" z="367.7" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="3992.3" y="4685.8" z="369.1" yaw="98.8" />
    <direction value="right" />
    <distance value="39" />
    <speed value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="8" sun_altitude_angle="70" sun_azimuth_angle="355" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="train-0-0573" town="Town05">
  <waypoints>
   <position x="-210.1" y="87.8" z="0.0" />
   <position x="-230.1" y="87.8" z="0.0" />
   <position x="-249.7" y="86.7" z="0.0" />
   <position x="-265.8" y="78.2" z="0.0" />
   <position x="-268.6" y="59.8" z="0.0" />
   <position x="-268.8" y="39.8" z="0.0" />
   <position x="-268.9" y="28.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="-220.1" y="87.8" z="0.0" yaw="-179.9" />
    <direction value="right" />
    <distance value="42" />
    <frequency from="49" to="159" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="53" fog_density="82" sun_altitude_angle="81" sun_azimuth_angle="32" precipitation_deposits="46" wetness="46" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0574" town="Town03">
  <waypoints>
   <position x="-39.6" y="-195.0" z="0.0" />
   <position x="-19.6" y="-194.5" z="0.0" />
   <position x="-3.6" y="-190.4" z="0.0" />
   <position x="-3.3" y="-171.4" z="0.0" />
   <position x="-3.6" y="-155.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="-33.6" y="-194.8" z="0.0" yaw="1.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="5" sun_altitude_angle="57" sun_azimuth_angle="287" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-0-0575" town="Town10HD">
  <waypoints>
   <position x="3.6" y="-57.4" z="0.0" />
   <position x="23.4" y="-57.4" z="0.0" />
   <position x="43.4" y="-57.4" z="0.0" />
   <position x="63.4" y="-57.4" z="0.0" />
   <position x="80.5" y="-53.9" z="0.0" />
   <position x="93.4" y="-42.7" z="0.0" />
   <position x="99.4" y="-25.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="14.4" y="-57.4" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="37" />
    <speed value="57" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="48" fog_density="7" sun_altitude_angle="37" sun_azimuth_angle="246" precipitation_deposits="59" wetness="59" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-0-0576" town="Town07">
  <waypoints>
   <position x="39.7" y="-199.8" z="4.2" />
   <position x="41.2" y="-179.9" z="5.7" />
   <position x="44.6" y="-159.8" z="7.3" />
   <position x="55.0" y="-142.2" z="8.8" />
   <position x="63.5" y="-125.3" z="9.3" />
   <position x="61.6" y="-101.2" z="7.5" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="40.7" y="-187.9" z="5.1" yaw="86.0" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="66" to="140" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="42" precipitation="0" fog_density="3" sun_altitude_angle="43" sun_azimuth_angle="191" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0577" town="Town06">
  <waypoints>
   <position x="-308.3" y="-0.1" z="0.0" />
   <position x="-324.6" y="8.8" z="0.0" />
   <position x="-339.6" y="19.8" z="0.0" />
   <position x="-350.7" y="33.3" z="0.0" />
   <position x="-357.5" y="49.3" z="0.0" />
   <position x="-359.7" y="67.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-317.4" y="4.5" z="0.0" yaw="150.8" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="1" sun_altitude_angle="-20" sun_azimuth_angle="217" precipitation_deposits="0" wetness="0" wind_intensity="10" />
  </weathers>
 </route>
 <route id="train-0-0578" town="Town12">
  <waypoints>
   <position x="-1664.9" y="5811.8" z="376.5" />
   <position x="-1664.9" y="5831.8" z="376.5" />
   <position x="-1654.7" y="5848.1" z="376.4" />
   <position x="-1635.6" y="5841.8" z="376.4" />
   <position x="-1618.2" y="5834.2" z="376.3" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="-1664.9" y="5817.8" z="376.5" yaw="89.8" />
    <start_actor_flow x="-1656.0" y="5874.8" z="376.5" />
    <end_actor_flow x="-1656.2" y="5824.7" z="376.5" />
    <flow_speed value="9" />
    <source_dist_interval from="11" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="4" sun_altitude_angle="-14" sun_azimuth_angle="215" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="train-0-0579" town="Town01">
  <waypoints>
   <position x="300.6" y="-2.0" z="0.0" />
   <position x="280.6" y="-2.0" z="0.0" />
   <position x="260.6" y="-2.0" z="0.0" />
   <position x="240.6" y="-2.0" z="0.0" />
   <position x="220.6" y="-2.0" z="0.0" />
   <position x="197.6" y="-2.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="288.6" y="-2.0" z="0.0" yaw="-180.0" />
    <direction value="right" />
    <distance value="43" />
    <crossing_angle value="1" />
    <blocker_model value="static.prop.advertisement" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="4" sun_altitude_angle="79" sun_azimuth_angle="114" precipitation_deposits="62" wetness="62" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0580" town="Town03">
  <waypoints>
   <position x="153.3" y="-91.8" z="8.0" />
   <position x="153.6" y="-111.8" z="8.0" />
   <position x="154.0" y="-130.8" z="8.0" />
   <position x="154.3" y="-150.8" z="6.5" />
   <position x="154.7" y="-173.8" z="1.1" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="153.3" y="-94.8" z="8.0" yaw="271.0" />
    <start_actor_flow x="120.1" y="-132.2" z="8.0" />
    <end_actor_flow x="154.5" y="-164.8" z="3.1" />
    <flow_speed value="16" />
    <source_dist_interval from="18" to="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="40" fog_density="47" sun_altitude_angle="-83" sun_azimuth_angle="182" precipitation_deposits="40" wetness="40" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-0-0581" town="Town05">
  <waypoints>
   <position x="203.4" y="-36.2" z="0.0" />
   <position x="203.2" y="-56.2" z="0.0" />
   <position x="203.0" y="-76.2" z="0.0" />
   <position x="202.7" y="-96.2" z="0.0" />
   <position x="201.1" y="-116.4" z="0.0" />
   <position x="198.2" y="-128.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="203.2" y="-61.2" z="0.0" yaw="-90.7" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="76" fog_density="6" sun_altitude_angle="89" sun_azimuth_angle="27" precipitation_deposits="92" wetness="92" wind_intensity="34" />
  </weathers>
 </route>
 <route id="train-0-0582" town="Town12">
  <waypoints>
   <position x="500.7" y="4733.4" z="370.2" />
   <position x="520.7" y="4733.4" z="370.1" />
   <position x="540.7" y="4733.4" z="370.0" />
   <position x="560.7" y="4733.4" z="369.9" />
   <position x="580.7" y="4733.4" z="369.9" />
   <position x="600.7" y="4733.4" z="369.8" />
   <position x="624.7" y="4733.4" z="369.7" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="511.7" y="4733.4" z="370.1" yaw="-0.0" />
    <direction value="right" />
    <distance value="45" />
    <bicycle_speed value="8" />
    <bicycle_drive_distance value="76" />
    <speed value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="10" sun_altitude_angle="30" sun_azimuth_angle="175" precipitation_deposits="0" wetness="0" wind_intensity="72" />
  </weathers>
 </route>
 <route id="train-0-0583" town="Town01">
  <waypoints>
   <position x="396.3" y="174.5" z="0.0" />
   <position x="396.3" y="154.5" z="0.0" />
   <position x="396.3" y="134.5" z="0.0" />
   <position x="396.3" y="114.5" z="0.0" />
   <position x="396.3" y="94.5" z="0.0" />
   <position x="396.3" y="74.5" z="0.0" />
   <position x="396.3" y="53.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="396.3" y="161.5" z="0.0" yaw="-90.0" />
    <direction value="right" />
    <distance value="39" />
    <bicycle_speed value="8" />
    <bicycle_drive_distance value="81" />
    <frequency value="81" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="83" fog_density="4" sun_altitude_angle="48" sun_azimuth_angle="53" precipitation_deposits="70" wetness="70" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-0-0584" town="Town06">
  <waypoints>
   <position x="183.2" y="52.2" z="0.0" />
   <position x="203.0" y="52.2" z="0.0" />
   <position x="222.8" y="52.4" z="0.0" />
   <position x="242.8" y="52.4" z="0.0" />
   <position x="262.8" y="52.3" z="0.0" />
   <position x="282.2" y="52.3" z="0.0" />
   <position x="290.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="185.2" y="52.2" z="0.0" yaw="-0.1" />
    <other_actor_location x="211.3" y="65.1" z="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="97" fog_density="6" sun_altitude_angle="-43" sun_azimuth_angle="162" precipitation_deposits="62" wetness="62" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0585" town="Town06">
  <waypoints>
   <position x="35.4" y="241.0" z="0.0" />
   <position x="55.4" y="241.0" z="0.0" />
   <position x="59.4" y="241.0" z="0.0" />
   <position x="70.4" y="237.5" z="0.0" />
   <position x="84.8" y="237.5" z="0.0" />
   <position x="103.8" y="234.2" z="0.0" />
   <position x="121.0" y="225.5" z="0.0" />
   <position x="136.2" y="213.5" z="0.0" />
   <position x="144.0" y="205.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="39.4" y="241.0" z="0.0" yaw="0.0" />
    <start_actor_flow x="16.0" y="237.6" z="0.0" />
    <end_actor_flow x="155.5" y="237.6" z="0.0" />
    <flow_speed value="11" />
    <source_dist_interval from="26" to="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="8" sun_altitude_angle="-46" sun_azimuth_angle="57" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="train-0-0586" town="Town06">
  <waypoints>
   <position x="411.1" y="141.1" z="0.0" />
   <position x="431.1" y="141.2" z="0.0" />
   <position x="439.1" y="141.2" z="0.0" />
   <position x="450.1" y="137.8" z="0.0" />
   <position x="460.5" y="137.7" z="0.0" />
   <position x="479.1" y="132.9" z="0.0" />
   <position x="493.9" y="121.9" z="0.0" />
   <position x="504.0" y="105.4" z="0.0" />
   <position x="507.4" y="97.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="417.1" y="141.1" z="0.0" yaw="0.2" />
    <start_actor_flow x="391.1" y="137.5" z="0.0" />
    <end_actor_flow x="529.3" y="138.1" z="0.0" />
    <flow_speed value="18" />
    <source_dist_interval from="52" to="100" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="2" sun_altitude_angle="8" sun_azimuth_angle="304" precipitation_deposits="0" wetness="0" wind_intensity="43" />
  </weathers>
 </route>
 <route id="train-0-0587" town="Town06">
  <waypoints>
   <position x="507.8" y="96.6" z="0.0" />
   <position x="516.0" y="78.6" z="0.0" />
   <position x="525.1" y="62.5" z="0.0" />
   <position x="540.8" y="53.0" z="0.0" />
   <position x="559.1" y="52.2" z="0.0" />
   <position x="580.1" y="52.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="509.4" y="92.9" z="0.0" yaw="292.6" />
    <start_actor_flow x="460.4" y="52.3" z="0.0" />
    <end_actor_flow x="570.1" y="52.2" z="0.0" />
    <flow_speed value="15" />
    <source_dist_interval from="48" to="77" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="4" sun_altitude_angle="78" sun_azimuth_angle="303" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="train-0-0588" town="Town07">
  <waypoints>
   <position x="-68.1" y="-228.5" z="4.8" />
   <position x="-79.7" y="-213.4" z="6.3" />
   <position x="-97.5" y="-207.8" z="7.4" />
   <position x="-115.3" y="-213.7" z="6.3" />
   <position x="-127.6" y="-228.7" z="4.6" />
   <position x="-146.4" y="-242.8" z="2.6" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-74.1" y="-218.5" z="5.7" yaw="130.1" />
    <direction value="right" />
    <distance value="54" />
    <offset value="0.18" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="0" sun_altitude_angle="70" sun_azimuth_angle="249" precipitation_deposits="0" wetness="0" wind_intensity="98" />
  </weathers>
 </route>
 <route id="train-0-0589" town="Town06">
  <waypoints>
   <position x="188.8" y="82.3" z="0.0" />
   <position x="204.2" y="70.2" z="0.0" />
   <position x="220.1" y="60.3" z="0.0" />
   <position x="238.7" y="54.6" z="0.0" />
   <position x="258.2" y="52.4" z="0.0" />
   <position x="277.2" y="52.3" z="0.0" />
   <position x="294.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="192.0" y="79.9" z="0.0" yaw="322.0" />
    <start_actor_flow x="199.2" y="52.2" z="0.0" />
    <end_actor_flow x="282.4" y="52.3" z="0.0" />
    <flow_speed value="10" />
    <source_dist_interval from="11" to="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="1" sun_altitude_angle="10" sun_azimuth_angle="212" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="train-0-0590" town="Town05">
  <waypoints>
   <position x="-191.6" y="35.3" z="0.1" />
   <position x="-191.6" y="55.3" z="0.1" />
   <position x="-191.6" y="75.2" z="0.1" />
   <position x="-191.5" y="95.2" z="0.1" />
   <position x="-191.5" y="115.1" z="0.1" />
   <position x="-187.1" y="134.2" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-191.6" y="42.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-154.8" y="87.9" z="0.0" />
    <end_actor_flow x="-191.0" y="123.4" z="0.1" />
    <flow_speed value="9" />
    <source_dist_interval from="11" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="0" sun_altitude_angle="71" sun_azimuth_angle="276" precipitation_deposits="40" wetness="40" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0591" town="Town07">
  <waypoints>
   <position x="-204.5" y="17.9" z="0.0" />
   <position x="-203.1" y="37.9" z="0.0" />
   <position x="-192.2" y="51.6" z="0.0" />
   <position x="-172.2" y="51.7" z="0.0" />
   <position x="-161.2" y="51.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-204.3" y="22.9" z="0.0" yaw="86.4" />
    <flow_speed value="8" />
    <source_dist_interval from="15" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="0" sun_altitude_angle="72" sun_azimuth_angle="323" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
 <route id="train-0-0592" town="Town12">
  <waypoints>
   <position x="217.3" y="4999.4" z="370.3" />
   <position x="237.3" y="4999.4" z="370.2" />
   <position x="253.4" y="4990.7" z="370.1" />
   <position x="253.3" y="4971.2" z="370.2" />
   <position x="253.3" y="4963.2" z="370.3" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="222.3" y="4999.4" z="370.3" yaw="-0.2" />
    <flow_speed value="10" />
    <source_dist_interval from="24" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="51" fog_density="10" sun_altitude_angle="66" sun_azimuth_angle="349" precipitation_deposits="87" wetness="87" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0593" town="Town03">
  <waypoints>
   <position x="149.0" y="-45.8" z="4.3" />
   <position x="148.6" y="-25.8" z="0.9" />
   <position x="145.6" y="-9.1" z="-0.1" />
   <position x="127.6" y="-6.6" z="0.1" />
   <position x="103.6" y="-6.9" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="148.9" y="-41.8" z="3.5" yaw="91.0" />
    <flow_speed value="10" />
    <source_dist_interval from="22" to="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="0" sun_altitude_angle="42" sun_azimuth_angle="68" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="train-0-0594" town="Town05">
  <waypoints>
   <position x="-85.8" y="-0.7" z="0.0" />
   <position x="-105.8" y="-0.7" z="0.0" />
   <position x="-125.2" y="5.1" z="0.0" />
   <position x="-128.0" y="24.8" z="0.0" />
   <position x="-127.9" y="38.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="-88.8" y="-0.7" z="0.0" yaw="179.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="65" fog_density="57" sun_altitude_angle="2" sun_azimuth_angle="206" precipitation_deposits="87" wetness="87" wind_intensity="31" />
  </weathers>
 </route>
 <route id="train-0-0595" town="Town12">
  <waypoints>
   <position x="2449.9" y="5353.7" z="370.2" />
   <position x="2430.1" y="5350.5" z="370.2" />
   <position x="2411.8" y="5346.8" z="370.2" />
   <position x="2409.0" y="5329.8" z="370.1" />
   <position x="2408.9" y="5309.8" z="370.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="2445.9" y="5353.1" z="370.2" yaw="189.0" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="1" sun_altitude_angle="46" sun_azimuth_angle="192" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0596" town="Town05">
  <waypoints>
   <position x="-247.7" y="98.4" z="9.9" />
   <position x="-246.3" y="119.8" z="9.8" />
   <position x="-240.6" y="140.8" z="9.7" />
   <position x="-230.7" y="160.2" z="9.6" />
   <position x="-217.1" y="177.2" z="9.4" />
   <position x="-200.3" y="191.0" z="9.2" />
   <position x="-190.0" y="197.0" z="9.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="-247.5" y="110.1" z="9.9" yaw="86.0" />
    <direction value="right" />
    <distance value="43" />
    <speed value="51" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="68" fog_density="2" sun_altitude_angle="57" sun_azimuth_angle="105" precipitation_deposits="79" wetness="79" wind_intensity="91" />
  </weathers>
 </route>
 <route id="train-0-0597" town="Town07">
  <waypoints>
   <position x="-116.8" y="-214.8" z="6.2" />
   <position x="-128.9" y="-230.3" z="4.4" />
   <position x="-145.5" y="-242.4" z="2.7" />
   <position x="-165.3" y="-247.0" z="0.9" />
   <position x="-185.5" y="-248.0" z="-0.2" />
   <position x="-200.5" y="-234.4" z="0.0" />
   <position x="-201.5" y="-218.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-123.0" y="-221.9" z="5.3" yaw="237.4" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="50" to="179" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="7" sun_altitude_angle="62" sun_azimuth_angle="117" precipitation_deposits="78" wetness="78" wind_intensity="48" />
  </weathers>
 </route>
 <route id="train-0-0598" town="Town12">
  <waypoints>
   <position x="2418.0" y="4618.7" z="363.9" />
   <position x="2421.1" y="4598.9" z="363.6" />
   <position x="2424.2" y="4579.2" z="363.3" />
   <position x="2427.2" y="4559.4" z="363.0" />
   <position x="2430.3" y="4539.7" z="362.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="2419.5" y="4608.8" z="363.7" yaw="278.9" />
    <direction value="right" />
    <distance value="37" />
    <crossing_angle value="2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="1" sun_altitude_angle="51" sun_azimuth_angle="330" precipitation_deposits="0" wetness="0" wind_intensity="25" />
  </weathers>
 </route>
 <route id="train-0-0599" town="Town12">
  <waypoints>
   <position x="1964.7" y="4868.0" z="364.3" />
   <position x="1964.6" y="4848.0" z="364.2" />
   <position x="1964.5" y="4828.0" z="364.1" />
   <position x="1964.4" y="4808.0" z="364.0" />
   <position x="1964.4" y="4788.0" z="363.9" />
   <position x="1964.3" y="4773.0" z="363.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="1964.6" y="4858.0" z="364.2" yaw="269.8" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="0" fog_density="76" sun_altitude_angle="44" sun_azimuth_angle="12" precipitation_deposits="0" wetness="0" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-0-0600" town="Town12">
  <waypoints>
   <position x="3417.2" y="4945.2" z="367.8" />
   <position x="3413.8" y="4964.9" z="367.8" />
   <position x="3410.4" y="4984.6" z="367.8" />
   <position x="3407.0" y="5004.3" z="367.7" />
   <position x="3404.5" y="5019.1" z="367.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="3417.2" y="4945.2" z="367.8" yaw="99.8" />
    <direction value="right" />
    <front_vehicle_distance value="11" />
    <behind_vehicle_distance value="8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="6" sun_altitude_angle="-66" sun_azimuth_angle="34" precipitation_deposits="0" wetness="0" wind_intensity="29" />
  </weathers>
 </route>
 <route id="train-0-0601" town="Town12">
  <waypoints>
   <position x="3647.6" y="5191.9" z="368.0" />
   <position x="3627.9" y="5188.8" z="368.0" />
   <position x="3608.8" y="5185.7" z="368.0" />
   <position x="3589.8" y="5182.6" z="368.0" />
   <position x="3578.0" y="5180.7" z="368.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="3644.6" y="5191.5" z="368.0" yaw="189.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="35" fog_density="7" sun_altitude_angle="42" sun_azimuth_angle="339" precipitation_deposits="65" wetness="65" wind_intensity="69" />
  </weathers>
 </route>
 <route id="train-0-0602" town="Town10HD">
  <waypoints>
   <position x="110.0" y="-24.9" z="0.0" />
   <position x="103.5" y="-46.4" z="0.0" />
   <position x="98.9" y="-52.7" z="0.0" />
   <position x="91.8" y="-54.8" z="0.0" />
   <position x="81.1" y="-61.3" z="0.0" />
   <position x="63.8" y="-64.4" z="0.0" />
   <position x="54.8" y="-67.9" z="0.0" />
   <position x="52.8" y="-67.9" z="0.0" />
   <position x="32.8" y="-67.9" z="0.0" />
   <position x="25.8" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="110.0" y="-24.9" z="0.0" yaw="-92.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="0" fog_density="58" sun_altitude_angle="48" sun_azimuth_angle="228" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="train-0-0603" town="Town07">
  <waypoints>
   <position x="38.7" y="-221.7" z="2.5" />
   <position x="24.1" y="-236.5" z="0.9" />
   <position x="4.5" y="-240.5" z="-0.2" />
   <position x="-3.6" y="-222.6" z="0.0" />
   <position x="-3.8" y="-203.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="34.8" y="-228.0" z="1.9" yaw="-128.4" />
    <flow_speed value="8" />
    <source_dist_interval from="23" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="3" sun_altitude_angle="53" sun_azimuth_angle="255" precipitation_deposits="0" wetness="0" wind_intensity="11" />
  </weathers>
 </route>
 <route id="train-0-0604" town="Town06">
  <waypoints>
   <position x="-3.4" y="203.5" z="0.0" />
   <position x="-3.1" y="223.5" z="0.0" />
   <position x="2.7" y="242.4" z="0.0" />
   <position x="22.4" y="244.5" z="0.0" />
   <position x="42.4" y="244.5" z="0.0" />
   <position x="54.4" y="244.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-3.3" y="207.5" z="0.0" yaw="89.1" />
    <flow_speed value="8" />
    <source_dist_interval from="21" to="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="5" sun_altitude_angle="10" sun_azimuth_angle="224" precipitation_deposits="67" wetness="67" wind_intensity="6" />
  </weathers>
 </route>
 <route id="train-0-0605" town="Town01">
  <waypoints>
   <position x="133.6" y="129.4" z="0.0" />
   <position x="113.6" y="129.4" z="0.0" />
   <position x="95.6" y="128.6" z="0.0" />
   <position x="92.4" y="111.8" z="0.0" />
   <position x="92.4" y="87.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="128.6" y="129.4" z="0.0" yaw="180.0" />
    <flow_speed value="8" />
    <source_dist_interval from="19" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="88" fog_density="8" sun_altitude_angle="1" sun_azimuth_angle="317" precipitation_deposits="96" wetness="96" wind_intensity="7" />
  </weathers>
 </route>
 <route id="train-0-0606" town="Town03">
  <waypoints>
   <position x="167.2" y="-197.4" z="0.0" />
   <position x="187.2" y="-197.4" z="0.0" />
   <position x="206.0" y="-196.6" z="0.0" />
   <position x="221.3" y="-188.9" z="0.0" />
   <position x="231.2" y="-174.3" z="0.0" />
   <position x="236.9" y="-156.4" z="0.0" />
   <position x="238.5" y="-137.6" z="0.0" />
   <position x="238.3" y="-130.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="180.2" y="-197.4" z="0.0" yaw="-0.0" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="42" fog_density="97" sun_altitude_angle="8" sun_azimuth_angle="86" precipitation_deposits="71" wetness="71" wind_intensity="84" />
  </weathers>
 </route>
 <route id="train-0-0607" town="Town07">
  <waypoints>
   <position x="-65.1" y="-227.3" z="4.7" />
   <position x="-52.0" y="-240.6" z="3.2" />
   <position x="-33.6" y="-244.1" z="1.6" />
   <position x="-14.4" y="-240.3" z="0.0" />
   <position x="5.7" y="-240.0" z="-0.6" />
   <position x="23.3" y="-233.3" z="0.9" />
   <position x="36.0" y="-219.9" z="2.5" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-62.6" y="-231.3" z="4.3" yaw="-54.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="4" sun_altitude_angle="35" sun_azimuth_angle="300" precipitation_deposits="73" wetness="73" wind_intensity="66" />
  </weathers>
 </route>
 <route id="train-0-0608" town="Town07">
  <waypoints>
   <position x="-182.2" y="-162.9" z="0.1" />
   <position x="-197.6" y="-167.0" z="0.0" />
   <position x="-198.3" y="-185.2" z="0.0" />
   <position x="-198.3" y="-198.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-187.2" y="-163.0" z="0.1" yaw="-179.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="48" fog_density="5" sun_altitude_angle="54" sun_azimuth_angle="186" precipitation_deposits="51" wetness="51" wind_intensity="86" />
  </weathers>
 </route>
 <route id="train-0-0609" town="Town07">
  <waypoints>
   <position x="-131.8" y="-36.4" z="0.0" />
   <position x="-148.2" y="-40.2" z="0.3" />
   <position x="-148.5" y="-59.3" z="0.1" />
   <position x="-148.3" y="-72.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-135.8" y="-36.4" z="0.1" yaw="180.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="10" sun_altitude_angle="11" sun_azimuth_angle="6" precipitation_deposits="0" wetness="0" wind_intensity="68" />
  </weathers>
 </route>
 <route id="train-0-0610" town="Town01">
  <waypoints>
   <position x="301.6" y="330.6" z="0.0" />
   <position x="321.6" y="330.6" z="0.0" />
   <position x="338.7" y="321.3" z="0.0" />
   <position x="338.7" y="301.5" z="0.0" />
   <position x="338.7" y="289.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="304.6" y="330.6" z="0.0" yaw="-0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="0" sun_altitude_angle="14" sun_azimuth_angle="60" precipitation_deposits="0" wetness="0" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0611" town="Town10HD">
  <waypoints>
   <position x="-77.1" y="24.5" z="0.0" />
   <position x="-57.3" y="23.2" z="0.0" />
   <position x="-45.3" y="6.3" z="0.0" />
   <position x="-45.4" y="-12.8" z="0.0" />
   <position x="-45.3" y="-27.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="-72.1" y="24.5" z="0.0" yaw="0.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="2" sun_altitude_angle="89" sun_azimuth_angle="239" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-0-0612" town="Town12">
  <waypoints>
   <position x="252.2" y="4705.6" z="371.1" />
   <position x="252.2" y="4685.6" z="371.1" />
   <position x="252.2" y="4665.6" z="371.1" />
   <position x="252.2" y="4645.6" z="371.1" />
   <position x="252.2" y="4625.7" z="371.1" />
   <position x="252.2" y="4603.1" z="371.1" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="252.2" y="4695.6" z="371.1" yaw="270.0" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="31" to="98" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="74" fog_density="7" sun_altitude_angle="-12" sun_azimuth_angle="5" precipitation_deposits="83" wetness="83" wind_intensity="60" />
  </weathers>
 </route>
 <route id="train-0-0613" town="Town06">
  <waypoints>
   <position x="9.4" y="95.1" z="0.0" />
   <position x="9.2" y="75.1" z="0.0" />
   <position x="9.9" y="56.4" z="0.0" />
   <position x="25.8" y="52.4" z="0.0" />
   <position x="47.3" y="52.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="9.3" y="91.1" z="0.0" yaw="269.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="1" precipitation="0" fog_density="2" sun_altitude_angle="-37" sun_azimuth_angle="327" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0614" town="Town03">
  <waypoints>
   <position x="-38.4" y="-139.1" z="0.0" />
   <position x="-58.4" y="-139.5" z="0.0" />
   <position x="-78.5" y="-137.7" z="0.0" />
   <position x="-85.2" y="-118.9" z="-0.1" />
   <position x="-85.1" y="-99.9" z="-0.5" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-42.4" y="-139.2" z="0.0" yaw="-178.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="0" sun_altitude_angle="72" sun_azimuth_angle="338" precipitation_deposits="0" wetness="0" wind_intensity="82" />
  </weathers>
 </route>
 <route id="train-0-0615" town="Town10HD">
  <waypoints>
   <position x="42.4" y="-60.9" z="0.0" />
   <position x="62.4" y="-60.9" z="0.0" />
   <position x="81.1" y="-57.4" z="0.0" />
   <position x="95.8" y="-45.4" z="0.0" />
   <position x="102.7" y="-27.9" z="0.0" />
   <position x="102.9" y="-6.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="54.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="0" sun_altitude_angle="61" sun_azimuth_angle="149" precipitation_deposits="0" wetness="0" wind_intensity="68" />
  </weathers>
 </route>
 <route id="train-0-0616" town="Town06">
  <waypoints>
   <position x="-363.0" y="151.8" z="0.0" />
   <position x="-362.7" y="171.8" z="0.0" />
   <position x="-362.4" y="191.8" z="0.0" />
   <position x="-361.3" y="210.6" z="0.0" />
   <position x="-353.5" y="226.2" z="0.0" />
   <position x="-335.5" y="238.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="-362.9" y="163.8" z="0.0" yaw="89.1" />
    <direction value="left" />
    <distance value="43" />
    <speed value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="10" sun_altitude_angle="48" sun_azimuth_angle="25" precipitation_deposits="0" wetness="0" wind_intensity="38" />
  </weathers>
 </route>
 <route id="train-0-0617" town="Town12">
  <waypoints>
   <position x="3062.9" y="4162.5" z="361.2" />
   <position x="3043.1" y="4159.4" z="361.0" />
   <position x="3023.4" y="4156.3" z="360.8" />
   <position x="3003.6" y="4153.2" z="360.6" />
   <position x="2983.9" y="4150.0" z="360.4" />
   <position x="2964.1" y="4146.9" z="360.3" />
   <position x="2945.3" y="4143.9" z="360.1" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="3051.0" y="4160.7" z="361.1" yaw="189.0" />
    <direction value="right" />
    <distance value="40" />
    <frequency from="38" to="142" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="1" sun_altitude_angle="66" sun_azimuth_angle="96" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="train-0-0618" town="Town03">
  <waypoints>
   <position x="111.1" y="-132.4" z="8.0" />
   <position x="131.1" y="-132.0" z="8.0" />
   <position x="150.8" y="-136.4" z="8.4" />
   <position x="154.4" y="-156.8" z="5.0" />
   <position x="154.6" y="-170.8" z="1.7" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="114.1" y="-132.3" z="8.0" yaw="1.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="2" sun_altitude_angle="-14" sun_azimuth_angle="99" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="train-0-0619" town="Town05">
  <waypoints>
   <position x="188.9" y="-122.7" z="0.0" />
   <position x="192.0" y="-104.7" z="0.0" />
   <position x="192.4" y="-85.3" z="0.0" />
   <position x="192.6" y="-65.3" z="0.0" />
   <position x="192.8" y="-45.3" z="0.0" />
   <position x="193.1" y="-25.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="191.4" y="-110.2" z="0.0" yaw="82.5" />
    <direction value="left" />
    <distance value="38" />
    <speed value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="8" sun_altitude_angle="-10" sun_azimuth_angle="39" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0620" town="Town10HD">
  <waypoints>
   <position x="0.7" y="-61.0" z="0.0" />
   <position x="20.4" y="-60.9" z="0.0" />
   <position x="40.4" y="-60.9" z="0.0" />
   <position x="60.4" y="-60.9" z="0.0" />
   <position x="79.4" y="-58.2" z="0.0" />
   <position x="94.6" y="-47.0" z="0.0" />
   <position x="102.0" y="-31.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="10.4" y="-60.9" z="0.0" yaw="360.0" />
    <direction value="right" />
    <distance value="38" />
    <frequency from="65" to="181" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="42" fog_density="7" sun_altitude_angle="44" sun_azimuth_angle="94" precipitation_deposits="52" wetness="52" wind_intensity="61" />
  </weathers>
 </route>
 <route id="train-0-0621" town="Town03">
  <waypoints>
   <position x="229.3" y="93.6" z="0.2" />
   <position x="228.9" y="113.6" z="0.6" />
   <position x="228.4" y="133.6" z="1.0" />
   <position x="226.3" y="151.1" z="1.4" />
   <position x="218.8" y="166.2" z="1.8" />
   <position x="206.6" y="177.7" z="2.2" />
   <position x="202.0" y="180.5" z="2.3" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="229.0" y="106.6" z="0.4" yaw="91.4" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="0" fog_density="6" sun_altitude_angle="-76" sun_azimuth_angle="177" precipitation_deposits="0" wetness="0" wind_intensity="19" snow="65" />
  </weathers>
 </route>
 <route id="train-0-0622" town="Town05">
  <waypoints>
   <position x="-127.8" y="-127.4" z="0.0" />
   <position x="-128.0" y="-107.4" z="0.0" />
   <position x="-118.8" y="-89.3" z="0.0" />
   <position x="-99.3" y="-88.0" z="0.0" />
   <position x="-84.3" y="-88.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="-127.8" y="-123.4" z="0.0" yaw="90.4" />
    <start_actor_flow x="-118.9" y="-56.9" z="-0.0" />
    <end_actor_flow x="-118.5" y="-116.4" z="-0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="12" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="1" sun_altitude_angle="-88" sun_azimuth_angle="37" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0623" town="Town05">
  <waypoints>
   <position x="-211.2" y="151.6" z="9.5" />
   <position x="-219.8" y="136.4" z="9.7" />
   <position x="-225.0" y="119.7" z="9.8" />
   <position x="-226.8" y="102.4" z="9.9" />
   <position x="-226.4" y="79.5" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-217.9" y="140.3" z="9.6" yaw="243.7" />
    <direction value="right" />
    <distance value="38" />
    <crossing_angle value="1" />
    <blocker_model value="static.prop.container" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="0" sun_altitude_angle="34" sun_azimuth_angle="265" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0624" town="Town10HD">
  <waypoints>
   <position x="-3.5" y="-68.0" z="0.0" />
   <position x="-23.3" y="-68.2" z="0.0" />
   <position x="-42.7" y="-68.4" z="0.0" />
   <position x="-62.7" y="-68.6" z="0.0" />
   <position x="-83.6" y="-66.7" z="0.0" />
   <position x="-94.7" y="-60.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="-7.3" y="-68.1" z="0.0" yaw="180.6" />
    <start_actor_flow x="-45.3" y="-24.2" z="0.0" />
    <end_actor_flow x="-87.8" y="-64.9" z="0.0" />
    <flow_speed value="12" />
    <source_dist_interval from="24" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="7" sun_altitude_angle="6" sun_azimuth_angle="93" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="train-0-0625" town="Town10HD">
  <waypoints>
   <position x="100.0" y="-45.4" z="0.0" />
   <position x="84.9" y="-59.5" z="0.0" />
   <position x="64.8" y="-64.4" z="0.0" />
   <position x="44.8" y="-64.4" z="0.0" />
   <position x="24.8" y="-64.4" z="0.0" />
   <position x="15.8" y="-64.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="72.1" y="-63.9" z="0.0" yaw="-170.6" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="4" sun_altitude_angle="13" sun_azimuth_angle="253" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="train-0-0626" town="Town10HD">
  <waypoints>
   <position x="106.6" y="-40.3" z="0.0" />
   <position x="93.1" y="-58.2" z="0.0" />
   <position x="72.6" y="-67.3" z="0.0" />
   <position x="51.8" y="-67.9" z="0.0" />
   <position x="31.8" y="-67.9" z="0.0" />
   <position x="11.8" y="-67.9" z="0.0" />
   <position x="3.5" y="-67.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="100.3" y="-51.0" z="0.0" yaw="-128.4" />
    <direction value="right" />
    <distance value="39" />
    <bicycle_speed value="11" />
    <bicycle_drive_distance value="79" />
    <speed value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="7" sun_altitude_angle="36" sun_azimuth_angle="230" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="train-0-0627" town="Town07">
  <waypoints>
   <position x="-198.3" y="-180.2" z="0.0" />
   <position x="-198.3" y="-200.2" z="0.0" />
   <position x="-198.3" y="-220.2" z="0.0" />
   <position x="-194.7" y="-238.3" z="0.0" />
   <position x="-178.7" y="-245.8" z="-0.2" />
   <position x="-159.6" y="-242.9" z="1.5" />
   <position x="-137.4" y="-234.0" z="3.7" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="-198.3" y="-193.2" z="0.0" yaw="270.0" />
    <direction value="right" />
    <distance value="41" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="113" />
    <frequency value="80" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="80" sun_altitude_angle="55" sun_azimuth_angle="45" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="train-0-0628" town="Town12">
  <waypoints>
   <position x="-692.1" y="3047.3" z="362.3" />
   <position x="-710.6" y="3040.5" z="362.9" />
   <position x="-727.6" y="3032.0" z="363.0" />
   <position x="-744.3" y="3021.4" z="363.0" />
   <position x="-759.0" y="3009.4" z="363.0" />
   <position x="-776.9" y="2997.1" z="363.0" />
   <position x="-783.7" y="2993.6" z="363.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-693.9" y="3046.7" z="362.4" yaw="-162.6" />
    <other_actor_location x="-729.0" y="3049.9" z="363.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="69" sun_altitude_angle="7" sun_azimuth_angle="4" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="train-0-0629" town="Town12">
  <waypoints>
   <position x="1314.7" y="4574.8" z="369.7" />
   <position x="1294.9" y="4571.6" z="369.6" />
   <position x="1292.0" y="4571.1" z="369.6" />
   <position x="1280.6" y="4572.5" z="369.5" />
   <position x="1265.0" y="4570.0" z="369.5" />
   <position x="1244.8" y="4568.8" z="369.4" />
   <position x="1224.6" y="4570.5" z="369.4" />
   <position x="1204.9" y="4574.9" z="369.5" />
   <position x="1185.8" y="4581.3" z="369.4" />
   <position x="1167.4" y="4589.3" z="369.4" />
   <position x="1149.2" y="4597.5" z="369.3" />
   <position x="1136.4" y="4603.2" z="369.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="1308.8" y="4573.8" z="369.6" yaw="189.2" />
    <start_actor_flow x="1333.9" y="4581.2" z="369.7" />
    <end_actor_flow x="1133.1" y="4548.6" z="368.2" />
    <flow_speed value="13" />
    <source_dist_interval from="20" to="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="0" fog_density="10" sun_altitude_angle="72" sun_azimuth_angle="296" precipitation_deposits="0" wetness="0" wind_intensity="8" snow="73" />
  </weathers>
 </route>
 <route id="train-0-0630" town="Town12">
  <waypoints>
   <position x="2861.0" y="6189.9" z="372.4" />
   <position x="2841.3" y="6186.8" z="372.3" />
   <position x="2836.3" y="6186.0" z="372.2" />
   <position x="2824.9" y="6187.8" z="372.2" />
   <position x="2811.8" y="6185.8" z="372.1" />
   <position x="2791.7" y="6184.0" z="372.0" />
   <position x="2771.5" y="6183.7" z="371.9" />
   <position x="2751.7" y="6185.1" z="371.9" />
   <position x="2731.8" y="6188.0" z="371.8" />
   <position x="2724.0" y="6189.1" z="371.7" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="2858.1" y="6189.4" z="372.3" yaw="-171.1" />
    <start_actor_flow x="2880.3" y="6196.4" z="372.3" />
    <end_actor_flow x="2725.2" y="6172.2" z="371.5" />
    <flow_speed value="17" />
    <source_dist_interval from="42" to="81" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="0" fog_density="2" sun_altitude_angle="42" sun_azimuth_angle="259" precipitation_deposits="0" wetness="0" wind_intensity="32" snow="88" />
  </weathers>
 </route>
 <route id="train-0-0631" town="Town06">
  <waypoints>
   <position x="185.7" y="84.8" z="0.0" />
   <position x="201.1" y="72.7" z="0.0" />
   <position x="217.2" y="61.7" z="0.0" />
   <position x="234.9" y="55.5" z="0.0" />
   <position x="254.3" y="52.6" z="0.0" />
   <position x="273.2" y="52.3" z="0.0" />
   <position x="297.4" y="52.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="191.2" y="80.5" z="0.0" yaw="322.0" />
    <start_actor_flow x="199.2" y="52.2" z="0.0" />
    <end_actor_flow x="282.4" y="52.3" z="0.0" />
    <flow_speed value="16" />
    <source_dist_interval from="52" to="97" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="4" sun_altitude_angle="74" sun_azimuth_angle="168" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="train-0-0632" town="Town05">
  <waypoints>
   <position x="-205.1" y="87.8" z="0.0" />
   <position x="-225.1" y="87.8" z="0.0" />
   <position x="-244.9" y="87.5" z="0.0" />
   <position x="-262.7" y="81.5" z="0.0" />
   <position x="-268.5" y="64.8" z="0.0" />
   <position x="-268.7" y="44.8" z="0.0" />
   <position x="-268.9" y="31.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="-218.1" y="87.8" z="0.0" yaw="-179.9" />
    <direction value="right" />
    <distance value="53" />
    <offset value="0.24" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="9" sun_altitude_angle="86" sun_azimuth_angle="249" precipitation_deposits="0" wetness="0" wind_intensity="42" snow="53" />
  </weathers>
 </route>
 <route id="train-0-0633" town="Town12">
  <waypoints>
   <position x="-724.2" y="3081.7" z="363.0" />
   <position x="-728.5" y="3061.1" z="363.0" />
   <position x="-736.7" y="3042.1" z="363.0" />
   <position x="-748.6" y="3024.8" z="363.0" />
   <position x="-762.9" y="3010.7" z="363.0" />
   <position x="-767.9" y="3006.9" z="363.0" />
   <position x="-775.0" y="2998.1" z="363.0" />
   <position x="-787.6" y="2991.9" z="363.0" />
   <position x="-798.5" y="2988.0" z="363.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="-724.4" y="3079.6" z="363.0" yaw="-97.4" />
    <start_actor_flow x="-707.0" y="3042.0" z="362.8" />
    <end_actor_flow x="-775.0" y="2998.1" z="363.0" />
    <flow_speed value="10" />
    <source_dist_interval from="13" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="8" sun_altitude_angle="13" sun_azimuth_angle="304" precipitation_deposits="0" wetness="0" wind_intensity="78" />
  </weathers>
 </route>
 <route id="train-0-0634" town="Town05">
  <waypoints>
   <position x="-191.6" y="31.3" z="0.1" />
   <position x="-191.6" y="51.3" z="0.1" />
   <position x="-191.6" y="71.3" z="0.1" />
   <position x="-191.5" y="91.2" z="0.1" />
   <position x="-191.5" y="111.1" z="0.1" />
   <position x="-188.1" y="132.4" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-191.6" y="35.3" z="0.1" yaw="90.0" />
    <start_actor_flow x="-154.8" y="87.9" z="0.0" />
    <end_actor_flow x="-191.0" y="123.4" z="0.1" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="8" sun_altitude_angle="81" sun_azimuth_angle="179" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="train-0-0635" town="Town03">
  <waypoints>
   <position x="-33.4" y="-139.0" z="0.0" />
   <position x="-53.4" y="-139.4" z="0.0" />
   <position x="-73.4" y="-139.2" z="0.0" />
   <position x="-85.2" y="-123.9" z="-0.1" />
   <position x="-85.1" y="-103.9" z="-0.4" />
   <position x="-85.1" y="-94.9" z="-0.6" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-40.4" y="-139.1" z="0.0" yaw="-178.8" />
    <flow_speed value="11" />
    <source_dist_interval from="17" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="8" sun_altitude_angle="3" sun_azimuth_angle="144" precipitation_deposits="0" wetness="0" wind_intensity="81" />
  </weathers>
 </route>
 <route id="train-0-0636" town="Town12">
  <waypoints>
   <position x="232.3" y="5452.2" z="366.5" />
   <position x="242.5" y="5435.4" z="366.6" />
   <position x="253.5" y="5418.9" z="366.7" />
   <position x="243.1" y="5401.3" z="367.0" />
   <position x="234.8" y="5389.9" z="367.1" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="233.6" y="5449.6" z="366.5" yaw="296.6" />
    <flow_speed value="8" />
    <source_dist_interval from="21" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="0" sun_altitude_angle="-88" sun_azimuth_angle="117" precipitation_deposits="0" wetness="0" wind_intensity="45" />
  </weathers>
 </route>
 <route id="train-0-0637" town="Town03">
  <waypoints>
   <position x="-74.6" y="-96.4" z="-0.6" />
   <position x="-74.7" y="-116.4" z="-0.2" />
   <position x="-72.4" y="-134.2" z="0.0" />
   <position x="-55.2" y="-136.0" z="0.0" />
   <position x="-36.2" y="-135.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="-74.6" y="-102.4" z="-0.5" yaw="269.8" />
    <flow_speed value="8" />
    <source_dist_interval from="24" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="5" sun_altitude_angle="-90" sun_azimuth_angle="192" precipitation_deposits="69" wetness="69" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0638" town="Town12">
  <waypoints>
   <position x="2587.3" y="2408.5" z="362.7" />
   <position x="2567.3" y="2408.6" z="363.3" />
   <position x="2547.3" y="2408.7" z="363.8" />
   <position x="2527.3" y="2408.8" z="364.3" />
   <position x="2508.2" y="2408.7" z="364.7" />
   <position x="2495.2" y="2408.8" z="364.9" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="2582.3" y="2408.5" z="362.9" yaw="179.8" />
    <direction value="opposite" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="24" precipitation="0" fog_density="3" sun_altitude_angle="31" sun_azimuth_angle="293" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0639" town="Town12">
  <waypoints>
   <position x="717.1" y="3977.1" z="370.9" />
   <position x="697.1" y="3977.1" z="370.9" />
   <position x="677.1" y="3977.2" z="371.0" />
   <position x="657.9" y="3977.3" z="371.0" />
   <position x="642.9" y="3977.3" z="371.1" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="712.1" y="3977.1" z="370.9" yaw="179.8" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="36" fog_density="0" sun_altitude_angle="41" sun_azimuth_angle="271" precipitation_deposits="70" wetness="70" wind_intensity="44" />
  </weathers>
 </route>
 <route id="train-0-0640" town="Town03">
  <waypoints>
   <position x="229.3" y="95.6" z="0.3" />
   <position x="228.8" y="115.6" z="0.6" />
   <position x="228.3" y="135.6" z="1.0" />
   <position x="225.8" y="152.7" z="1.4" />
   <position x="217.8" y="167.5" z="1.8" />
   <position x="205.1" y="178.7" z="2.3" />
   <position x="200.4" y="181.4" z="2.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="229.1" y="105.6" z="0.4" yaw="91.4" />
    <direction value="right" />
    <distance value="48" />
    <speed value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="13" precipitation="0" fog_density="5" sun_altitude_angle="49" sun_azimuth_angle="241" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="train-0-0641" town="Town07">
  <waypoints>
   <position x="-198.3" y="-228.2" z="0.0" />
   <position x="-189.2" y="-242.9" z="0.0" />
   <position x="-171.4" y="-244.8" z="0.4" />
   <position x="-151.9" y="-241.3" z="2.2" />
   <position x="-135.2" y="-232.1" z="3.9" />
   <position x="-123.1" y="-216.6" z="5.7" />
   <position x="-106.5" y="-205.9" z="7.2" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-192.8" y="-240.3" z="0.0" yaw="-41.4" />
    <direction value="right" />
    <distance value="37" />
    <frequency from="32" to="143" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="0" sun_altitude_angle="-46" sun_azimuth_angle="311" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="train-0-0642" town="Town12">
  <waypoints>
   <position x="3186.4" y="4910.6" z="367.4" />
   <position x="3182.9" y="4930.3" z="367.5" />
   <position x="3179.5" y="4950.0" z="367.5" />
   <position x="3176.0" y="4969.7" z="367.6" />
   <position x="3172.6" y="4989.4" z="367.6" />
   <position x="3186.4" y="5004.2" z="367.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="3184.3" y="4922.4" z="367.5" yaw="99.9" />
    <direction value="right" />
    <distance value="41" />
    <crossing_angle value="7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="8" sun_altitude_angle="51" sun_azimuth_angle="337" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="train-0-0643" town="Town12">
  <waypoints>
   <position x="984.1" y="5100.4" z="371.6" />
   <position x="984.1" y="5120.4" z="371.6" />
   <position x="984.0" y="5140.4" z="371.6" />
   <position x="984.0" y="5160.4" z="371.6" />
   <position x="984.0" y="5180.4" z="371.6" />
   <position x="983.9" y="5202.4" z="371.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="984.1" y="5113.4" z="371.6" yaw="90.1" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="64" sun_altitude_angle="7" sun_azimuth_angle="151" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="train-0-0644" town="Town12">
  <waypoints>
   <position x="3418.3" y="4939.3" z="367.8" />
   <position x="3414.9" y="4959.0" z="367.8" />
   <position x="3411.4" y="4978.7" z="367.8" />
   <position x="3408.0" y="4998.4" z="367.7" />
   <position x="3404.6" y="5018.1" z="367.7" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="3418.3" y="4939.3" z="367.8" yaw="99.8" />
    <direction value="right" />
    <front_vehicle_distance value="10" />
    <behind_vehicle_distance value="8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="34" fog_density="80" sun_altitude_angle="74" sun_azimuth_angle="222" precipitation_deposits="69" wetness="69" wind_intensity="73" />
  </weathers>
 </route>
 <route id="train-0-0645" town="Town12">
  <waypoints>
   <position x="-208.4" y="4194.5" z="372.8" />
   <position x="-188.4" y="4194.4" z="372.8" />
   <position x="-176.7" y="4201.8" z="372.8" />
   <position x="-176.8" y="4221.8" z="372.8" />
   <position x="-177.0" y="4229.8" z="372.9" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="-202.4" y="4194.5" z="372.8" yaw="-0.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="74" fog_density="3" sun_altitude_angle="1" sun_azimuth_angle="125" precipitation_deposits="70" wetness="70" wind_intensity="79" />
  </weathers>
 </route>
 <route id="train-0-0646" town="Town12">
  <waypoints>
   <position x="-1787.1" y="3206.6" z="356.0" />
   <position x="-1805.1" y="3215.7" z="356.5" />
   <position x="-1817.6" y="3222.2" z="356.8" />
   <position x="-1824.8" y="3230.0" z="357.0" />
   <position x="-1829.2" y="3232.4" z="357.1" />
   <position x="-1846.8" y="3242.2" z="357.4" />
   <position x="-1848.5" y="3243.2" z="357.5" />
   <position x="-1859.0" y="3245.2" z="357.6" />
   <position x="-1873.7" y="3253.9" z="357.9" />
   <position x="-1884.9" y="3260.7" z="358.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="-1787.1" y="3206.6" z="356.0" yaw="153.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="8" sun_altitude_angle="-50" sun_azimuth_angle="121" precipitation_deposits="0" wetness="0" wind_intensity="54" />
  </weathers>
 </route>
 <route id="train-0-0647" town="Town01">
  <waypoints>
   <position x="133.0" y="-2.0" z="0.0" />
   <position x="113.0" y="-2.0" z="0.0" />
   <position x="92.9" y="-0.9" z="0.0" />
   <position x="88.4" y="19.2" z="0.0" />
   <position x="88.4" y="42.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="130.0" y="-2.0" z="0.0" yaw="-180.0" />
    <flow_speed value="12" />
    <source_dist_interval from="18" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="2" sun_altitude_angle="-75" sun_azimuth_angle="324" precipitation_deposits="0" wetness="0" wind_intensity="15" />
  </weathers>
 </route>
 <route id="train-0-0648" town="Town03">
  <waypoints>
   <position x="153.2" y="-88.8" z="8.0" />
   <position x="153.6" y="-108.8" z="8.0" />
   <position x="152.0" y="-128.4" z="8.0" />
   <position x="132.7" y="-135.4" z="8.0" />
   <position x="112.7" y="-135.9" z="8.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="153.3" y="-95.8" z="8.0" yaw="271.0" />
    <flow_speed value="10" />
    <source_dist_interval from="24" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="3" precipitation="0" fog_density="6" sun_altitude_angle="36" sun_azimuth_angle="357" precipitation_deposits="0" wetness="0" wind_intensity="66" />
  </weathers>
 </route>
 <route id="train-0-0649" town="Town07">
  <waypoints>
   <position x="-0.3" y="-204.4" z="0.0" />
   <position x="-0.1" y="-224.4" z="0.0" />
   <position x="7.3" y="-237.8" z="-0.5" />
   <position x="24.1" y="-232.9" z="1.0" />
   <position x="34.2" y="-223.2" z="2.2" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="-0.2" y="-209.4" z="0.0" yaw="270.5" />
    <flow_speed value="10" />
    <source_dist_interval from="21" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="82" fog_density="81" sun_altitude_angle="-15" sun_azimuth_angle="85" precipitation_deposits="82" wetness="82" wind_intensity="37" />
  </weathers>
 </route>
 <route id="train-0-0650" town="Town03">
  <waypoints>
   <position x="246.9" y="-52.8" z="0.0" />
   <position x="247.4" y="-72.8" z="0.0" />
   <position x="247.9" y="-92.8" z="0.0" />
   <position x="248.4" y="-112.8" z="0.0" />
   <position x="248.9" y="-132.8" z="0.0" />
   <position x="248.0" y="-153.6" z="0.0" />
   <position x="241.9" y="-176.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="247.2" y="-63.8" z="0.0" yaw="271.4" />
    <direction value="left" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="2" sun_altitude_angle="2" sun_azimuth_angle="26" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="train-0-0651" town="Town05">
  <waypoints>
   <position x="-255.0" y="-77.7" z="0.0" />
   <position x="-239.7" y="-84.5" z="0.0" />
   <position x="-220.4" y="-84.7" z="0.0" />
   <position x="-200.6" y="-84.7" z="0.0" />
   <position x="-195.1" y="-71.3" z="0.1" />
   <position x="-195.1" y="-46.3" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="-250.8" y="-80.6" z="0.0" yaw="-30.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="69" sun_altitude_angle="38" sun_azimuth_angle="224" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="train-0-0652" town="Town07">
  <waypoints>
   <position x="-169.2" y="51.8" z="0.0" />
   <position x="-149.9" y="46.3" z="0.0" />
   <position x="-149.5" y="26.4" z="0.0" />
   <position x="-149.4" y="16.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="-162.2" y="51.8" z="0.0" yaw="0.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="10" sun_altitude_angle="76" sun_azimuth_angle="144" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0653" town="Town05">
  <waypoints>
   <position x="-265.3" y="34.8" z="0.0" />
   <position x="-265.5" y="15.6" z="0.0" />
   <position x="-256.9" y="6.7" z="0.0" />
   <position x="-236.9" y="6.6" z="0.0" />
   <position x="-230.9" y="6.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="-265.4" y="29.8" z="0.0" yaw="-90.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="5" sun_altitude_angle="35" sun_azimuth_angle="331" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="train-0-0654" town="Town12">
  <waypoints>
   <position x="2884.7" y="5339.2" z="369.1" />
   <position x="2887.8" y="5319.5" z="369.0" />
   <position x="2898.0" y="5310.1" z="369.0" />
   <position x="2917.7" y="5313.2" z="369.0" />
   <position x="2925.6" y="5314.4" z="369.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="2885.5" y="5334.3" z="369.1" yaw="279.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="9" sun_altitude_angle="55" sun_azimuth_angle="283" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="train-0-0655" town="Town07">
  <waypoints>
   <position x="74.2" y="-26.7" z="1.0" />
   <position x="69.3" y="-8.8" z="0.1" />
   <position x="75.5" y="8.1" z="0.0" />
   <position x="82.1" y="25.2" z="0.0" />
   <position x="82.3" y="31.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="74.4" y="-23.0" z="0.7" yaw="91.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="6" sun_altitude_angle="85" sun_azimuth_angle="9" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="train-0-0656" town="Town12">
  <waypoints>
   <position x="986.4" y="5475.3" z="371.1" />
   <position x="986.5" y="5455.3" z="371.2" />
   <position x="986.5" y="5435.3" z="371.2" />
   <position x="986.5" y="5415.3" z="371.3" />
   <position x="986.6" y="5395.3" z="371.4" />
   <position x="986.6" y="5375.3" z="371.4" />
   <position x="986.6" y="5368.3" z="371.4" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="986.4" y="5463.3" z="371.1" yaw="270.1" />
    <direction value="right" />
    <distance value="43" />
    <frequency from="35" to="97" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="0" fog_density="78" sun_altitude_angle="63" sun_azimuth_angle="199" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="train-0-0657" town="Town05">
  <waypoints>
   <position x="-51.7" y="135.5" z="0.1" />
   <position x="-44.2" y="114.3" z="0.1" />
   <position x="-41.4" y="96.7" z="0.0" />
   <position x="-23.3" y="95.0" z="0.0" />
   <position x="-10.3" y="95.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="-48.8" y="130.6" z="0.1" yaw="296.8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="5" sun_altitude_angle="61" sun_azimuth_angle="59" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="train-0-0658" town="Town07">
  <waypoints>
   <position x="-44.9" y="-243.4" z="2.5" />
   <position x="-25.9" y="-242.7" z="0.9" />
   <position x="-7.7" y="-237.2" z="-0.2" />
   <position x="-3.6" y="-220.6" z="0.0" />
   <position x="-3.8" y="-198.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="-40.2" y="-244.2" z="2.1" yaw="-5.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="51" fog_density="70" sun_altitude_angle="-20" sun_azimuth_angle="337" precipitation_deposits="42" wetness="42" wind_intensity="94" />
  </weathers>
 </route>
 <route id="train-0-0659" town="Town05">
  <waypoints>
   <position x="-230.9" y="145.8" z="9.6" />
   <position x="-220.2" y="163.1" z="9.5" />
   <position x="-206.2" y="177.8" z="9.3" />
   <position x="-189.5" y="189.4" z="9.1" />
   <position x="-170.7" y="197.3" z="8.9" />
   <position x="-146.7" y="201.5" z="8.6" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="-224.9" y="156.4" z="9.6" yaw="57.1" />
    <direction value="right" />
    <distance value="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="52" fog_density="66" sun_altitude_angle="-16" sun_azimuth_angle="35" precipitation_deposits="91" wetness="91" wind_intensity="45" />
  </weathers>
 </route>
</routes>
