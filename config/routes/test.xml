<routes>
 <route id="test-0-0000" town="Town15">
  <waypoints>
   <position x="546.6" y="894.7" z="120.3" />
   <position x="567.8" y="894.4" z="119.9" />
   <position x="588.3" y="889.3" z="119.5" />
   <position x="607.2" y="879.8" z="119.0" />
   <position x="623.0" y="866.7" z="118.6" />
   <position x="636.3" y="850.7" z="118.3" />
   <position x="639.8" y="845.6" z="118.3" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="557.2" y="895.1" z="120.1" yaw="-0.8" />
    <direction value="right" />
    <distance value="47" />
    <speed value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="5" sun_altitude_angle="-40" sun_azimuth_angle="147" precipitation_deposits="0" wetness="0" wind_intensity="47" />
  </weathers>
 </route>
 <route id="test-0-0001" town="Town15">
  <waypoints>
   <position x="839.1" y="143.9" z="133.5" />
   <position x="823.9" y="130.9" z="133.8" />
   <position x="808.8" y="117.8" z="133.9" />
   <position x="793.6" y="104.8" z="134.1" />
   <position x="778.5" y="91.7" z="134.2" />
   <position x="763.3" y="78.7" z="134.4" />
   <position x="752.7" y="69.5" z="134.4" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="830.8" y="136.7" z="133.7" yaw="-139.4" />
    <direction value="right" />
    <distance value="41" />
    <frequency from="61" to="118" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="46" fog_density="1" sun_altitude_angle="14" sun_azimuth_angle="35" precipitation_deposits="99" wetness="99" wind_intensity="5" />
  </weathers>
 </route>
 <route id="test-0-0002" town="Town15">
  <waypoints>
   <position x="499.1" y="782.0" z="122.5" />
   <position x="480.1" y="787.6" z="122.9" />
   <position x="463.8" y="799.2" z="123.0" />
   <position x="467.0" y="819.1" z="122.8" />
   <position x="472.3" y="835.5" z="122.5" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="492.5" y="784.3" z="122.7" yaw="162.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="45" precipitation="0" fog_density="0" sun_altitude_angle="33" sun_azimuth_angle="144" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="test-0-0003" town="Town04">
  <waypoints>
   <position x="147.2" y="31.8" z="9.5" />
   <position x="167.2" y="32.2" z="8.7" />
   <position x="187.2" y="32.5" z="7.7" />
   <position x="207.2" y="32.8" z="6.6" />
   <position x="227.2" y="33.2" z="5.4" />
   <position x="247.2" y="33.5" z="4.2" />
   <position x="254.2" y="33.7" z="3.8" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="157.2" y="32.0" z="9.1" yaw="1.0" />
    <direction value="right" />
    <distance value="44" />
    <speed value="52" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="0" fog_density="3" sun_altitude_angle="61" sun_azimuth_angle="311" precipitation_deposits="0" wetness="0" wind_intensity="16" snow="66" />
  </weathers>
 </route>
 <route id="test-0-0004" town="Town15">
  <waypoints>
   <position x="-111.1" y="128.6" z="151.4" />
   <position x="-94.5" y="119.5" z="151.0" />
   <position x="-75.5" y="118.8" z="150.6" />
   <position x="-58.1" y="126.7" z="150.2" />
   <position x="-43.1" y="139.7" z="149.8" />
   <position x="-28.9" y="152.3" z="149.4" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="-101.6" y="122.2" z="151.2" yaw="-26.0" />
    <direction value="right" />
    <distance value="36" />
    <frequency from="46" to="187" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="2" sun_altitude_angle="-20" sun_azimuth_angle="328" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="test-0-0005" town="Town04">
  <waypoints>
   <position x="-37.1" y="-228.8" z="0.0" />
   <position x="-49.4" y="-213.0" z="0.0" />
   <position x="-62.3" y="-197.8" z="0.0" />
   <position x="-75.8" y="-183.3" z="0.0" />
   <position x="-90.3" y="-169.6" z="0.0" />
   <position x="-105.5" y="-156.7" z="0.0" />
   <position x="-116.5" y="-148.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="-43.2" y="-220.8" z="0.0" yaw="127.9" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="43" precipitation="0" fog_density="4" sun_altitude_angle="42" sun_azimuth_angle="272" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="test-0-0006" town="Town04">
  <waypoints>
   <position x="310.9" y="-155.3" z="0.0" />
   <position x="310.7" y="-135.3" z="0.0" />
   <position x="319.2" y="-117.8" z="0.0" />
   <position x="339.4" y="-118.0" z="0.0" />
   <position x="351.3" y="-130.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="310.8" y="-149.3" z="0.0" yaw="90.5" />
    <start_actor_flow x="316.1" y="-91.2" z="0.0" />
    <end_actor_flow x="316.6" y="-144.6" z="0.0" />
    <flow_speed value="12" />
    <source_dist_interval from="10" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="9" sun_altitude_angle="88" sun_azimuth_angle="63" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="test-0-0007" town="Town04">
  <waypoints>
   <position x="93.1" y="-348.7" z="0.0" />
   <position x="109.6" y="-355.9" z="0.0" />
   <position x="126.9" y="-361.0" z="0.0" />
   <position x="144.7" y="-363.9" z="0.0" />
   <position x="162.3" y="-364.6" z="0.0" />
   <position x="174.3" y="-364.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="102.1" y="-352.9" z="0.0" yaw="-23.2" />
    <direction value="right" />
    <distance value="38" />
    <crossing_angle value="4" />
    <blocker_model value="static.prop.advertisement" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="0" fog_density="68" sun_altitude_angle="-12" sun_azimuth_angle="145" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="test-0-0008" town="Town04">
  <waypoints>
   <position x="313.8" y="-82.4" z="0.0" />
   <position x="313.9" y="-102.2" z="0.0" />
   <position x="308.1" y="-121.2" z="0.0" />
   <position x="288.1" y="-121.8" z="0.0" />
   <position x="272.1" y="-122.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="313.8" y="-87.2" z="0.0" yaw="270.5" />
    <start_actor_flow x="310.8" y="-150.3" z="0.0" />
    <end_actor_flow x="283.1" y="-121.9" z="0.0" />
    <flow_speed value="11" />
    <source_dist_interval from="18" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="10" sun_altitude_angle="55" sun_azimuth_angle="169" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="test-0-0009" town="Town15">
  <waypoints>
   <position x="247.9" y="670.0" z="125.7" />
   <position x="266.1" y="664.3" z="125.2" />
   <position x="285.2" y="658.4" z="124.8" />
   <position x="304.4" y="652.0" z="124.4" />
   <position x="323.3" y="645.1" z="124.1" />
   <position x="341.1" y="638.1" z="123.7" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="264.2" y="664.9" z="125.3" yaw="342.7" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="52" fog_density="3" sun_altitude_angle="77" sun_azimuth_angle="112" precipitation_deposits="69" wetness="69" wind_intensity="43" />
  </weathers>
 </route>
 <route id="test-0-0010" town="Town15">
  <waypoints>
   <position x="511.7" y="265.7" z="118.4" />
   <position x="527.0" y="278.5" z="118.3" />
   <position x="542.4" y="291.3" z="118.2" />
   <position x="557.7" y="304.1" z="118.1" />
   <position x="573.1" y="317.0" z="118.0" />
   <position x="588.4" y="329.8" z="117.8" />
   <position x="603.8" y="342.6" z="117.7" />
   <position x="611.5" y="349.0" z="117.6" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="519.3" y="272.1" z="118.4" yaw="40.0" />
    <direction value="right" />
    <distance value="37" />
    <bicycle_speed value="7" />
    <bicycle_drive_distance value="88" />
    <speed value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="0" sun_altitude_angle="41" sun_azimuth_angle="231" precipitation_deposits="97" wetness="97" wind_intensity="58" />
  </weathers>
 </route>
 <route id="test-0-0011" town="Town15">
  <waypoints>
   <position x="418.8" y="-217.4" z="148.1" />
   <position x="403.6" y="-230.4" z="149.0" />
   <position x="388.5" y="-243.4" z="149.9" />
   <position x="373.3" y="-256.4" z="150.9" />
   <position x="358.1" y="-269.4" z="151.8" />
   <position x="342.8" y="-282.4" z="152.5" />
   <position x="329.9" y="-293.4" z="152.8" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="411.2" y="-223.9" z="148.6" yaw="-139.4" />
    <direction value="right" />
    <distance value="40" />
    <bicycle_speed value="9" />
    <bicycle_drive_distance value="60" />
    <frequency value="90" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="38" fog_density="8" sun_altitude_angle="-55" sun_azimuth_angle="352" precipitation_deposits="47" wetness="47" wind_intensity="78" />
  </weathers>
 </route>
 <route id="test-0-0012" town="Town04">
  <waypoints>
   <position x="-155.7" y="37.2" z="7.0" />
   <position x="-135.7" y="37.3" z="8.1" />
   <position x="-115.8" y="37.3" z="8.9" />
   <position x="-95.8" y="37.3" z="9.4" />
   <position x="-75.8" y="37.3" z="9.7" />
   <position x="-56.6" y="37.4" z="10.0" />
   <position x="-31.7" y="37.5" z="10.5" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-149.7" y="37.2" z="7.3" yaw="0.1" />
    <other_actor_location x="-116.5" y="61.1" z="8.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="5" sun_altitude_angle="12" sun_azimuth_angle="186" precipitation_deposits="0" wetness="0" wind_intensity="56" />
  </weathers>
 </route>
 <route id="test-0-0013" town="Town04">
  <waypoints>
   <position x="-56.3" y="377.4" z="0.0" />
   <position x="-41.3" y="362.4" z="0.0" />
   <position x="-37.8" y="358.4" z="0.0" />
   <position x="-28.1" y="352.0" z="0.0" />
   <position x="-19.3" y="339.7" z="0.0" />
   <position x="-8.3" y="321.1" z="0.0" />
   <position x="0.8" y="301.6" z="0.0" />
   <position x="7.8" y="281.7" z="0.0" />
   <position x="12.8" y="260.7" z="0.0" />
   <position x="15.0" y="246.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="-53.2" y="374.5" z="0.0" yaw="-43.3" />
    <start_actor_flow x="-70.7" y="393.6" z="0.0" />
    <end_actor_flow x="44.2" y="274.4" z="0.0" />
    <flow_speed value="14" />
    <source_dist_interval from="23" to="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="88" fog_density="10" sun_altitude_angle="3" sun_azimuth_angle="136" precipitation_deposits="69" wetness="69" wind_intensity="100" />
  </weathers>
 </route>
 <route id="test-0-0014" town="Town04">
  <waypoints>
   <position x="-12.5" y="24.9" z="0.0" />
   <position x="-12.4" y="44.9" z="0.0" />
   <position x="-12.3" y="52.9" z="0.0" />
   <position x="-15.8" y="63.9" z="0.0" />
   <position x="-15.7" y="73.5" z="0.0" />
   <position x="-15.6" y="93.5" z="0.0" />
   <position x="-18.7" y="111.3" z="0.0" />
   <position x="-27.7" y="126.9" z="0.0" />
   <position x="-41.3" y="138.3" z="0.0" />
   <position x="-57.4" y="144.4" z="0.3" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="-12.4" y="31.9" z="0.0" yaw="89.7" />
    <start_actor_flow x="-16.0" y="4.9" z="0.0" />
    <end_actor_flow x="-15.2" y="172.4" z="0.0" />
    <flow_speed value="18" />
    <source_dist_interval from="54" to="78" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="9" sun_altitude_angle="48" sun_azimuth_angle="179" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="test-0-0015" town="Town04">
  <waypoints>
   <position x="132.1" y="-44.0" z="8.4" />
   <position x="127.4" y="-26.4" z="9.6" />
   <position x="117.4" y="-11.4" z="10.4" />
   <position x="103.0" y="-0.3" z="10.8" />
   <position x="85.8" y="5.6" z="10.9" />
   <position x="67.2" y="6.4" z="11.0" />
   <position x="47.4" y="6.3" z="11.0" />
   <position x="32.4" y="6.2" z="11.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="131.1" y="-37.7" z="8.9" yaw="102.2" />
    <start_actor_flow x="148.3" y="7.3" z="9.4" />
    <end_actor_flow x="47.4" y="6.3" z="11.0" />
    <flow_speed value="17" />
    <source_dist_interval from="46" to="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="2" sun_altitude_angle="5" sun_azimuth_angle="210" precipitation_deposits="0" wetness="0" wind_intensity="17" />
  </weathers>
 </route>
 <route id="test-0-0016" town="Town15">
  <waypoints>
   <position x="866.6" y="167.3" z="132.7" />
   <position x="852.0" y="154.9" z="133.1" />
   <position x="836.8" y="141.9" z="133.6" />
   <position x="821.7" y="128.9" z="133.8" />
   <position x="806.5" y="115.9" z="134.0" />
   <position x="791.3" y="102.8" z="134.1" />
   <position x="785.3" y="97.6" z="134.1" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="858.9" y="160.7" z="132.9" yaw="-139.6" />
    <direction value="right" />
    <distance value="51" />
    <offset value="0.33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="86" fog_density="5" sun_altitude_angle="78" sun_azimuth_angle="245" precipitation_deposits="86" wetness="86" wind_intensity="62" />
  </weathers>
 </route>
 <route id="test-0-0017" town="Town04">
  <waypoints>
   <position x="67.4" y="145.7" z="0.7" />
   <position x="49.7" y="141.9" z="0.1" />
   <position x="34.7" y="132.8" z="0.0" />
   <position x="23.1" y="118.9" z="0.0" />
   <position x="16.8" y="101.9" z="0.0" />
   <position x="15.8" y="82.9" z="0.0" />
   <position x="15.7" y="63.0" z="0.0" />
   <position x="15.6" y="43.0" z="0.0" />
   <position x="15.6" y="36.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="62.9" y="145.3" z="0.5" yaw="187.2" />
    <start_actor_flow x="16.2" y="160.9" z="0.0" />
    <end_actor_flow x="15.7" y="47.0" z="0.0" />
    <flow_speed value="11" />
    <source_dist_interval from="13" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="10" sun_altitude_angle="62" sun_azimuth_angle="120" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="test-0-0018" town="Town04">
  <waypoints>
   <position x="-13.1" y="-134.1" z="0.0" />
   <position x="-13.0" y="-114.1" z="0.0" />
   <position x="-12.9" y="-94.6" z="0.0" />
   <position x="-12.9" y="-74.6" z="0.0" />
   <position x="-12.8" y="-54.6" z="0.0" />
   <position x="-12.7" y="-38.1" z="0.0" />
   <position x="-16.2" y="-28.1" z="0.0" />
   <position x="-16.2" y="-26.1" z="0.0" />
   <position x="-16.1" y="-4.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-13.1" y="-131.1" z="0.0" yaw="89.8" />
    <start_actor_flow x="-50.3" y="-96.8" z="0.4" />
    <end_actor_flow x="-16.2" y="-28.1" z="0.0" />
    <flow_speed value="9" />
    <source_dist_interval from="14" to="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="0" fog_density="1" sun_altitude_angle="50" sun_azimuth_angle="280" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="test-0-0019" town="Town15">
  <waypoints>
   <position x="530.2" y="-135.9" z="140.3" />
   <position x="545.4" y="-122.9" z="139.3" />
   <position x="563.0" y="-121.2" z="138.9" />
   <position x="575.6" y="-136.5" z="139.2" />
   <position x="584.5" y="-151.7" z="139.7" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="534.0" y="-132.7" z="140.1" yaw="40.5" />
    <flow_speed value="8" />
    <source_dist_interval from="16" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="8" sun_altitude_angle="53" sun_azimuth_angle="31" precipitation_deposits="0" wetness="0" wind_intensity="64" />
  </weathers>
 </route>
 <route id="test-0-0020" town="Town15">
  <waypoints>
   <position x="532.5" y="-134.0" z="140.2" />
   <position x="547.7" y="-121.0" z="139.2" />
   <position x="564.9" y="-123.5" z="138.9" />
   <position x="577.5" y="-138.8" z="139.3" />
   <position x="584.5" y="-154.0" z="139.7" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="534.7" y="-132.0" z="140.0" yaw="40.5" />
    <flow_speed value="12" />
    <source_dist_interval from="15" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="9" sun_altitude_angle="45" sun_azimuth_angle="25" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="test-0-0021" town="Town15">
  <waypoints>
   <position x="494.1" y="-227.2" z="145.6" />
   <position x="478.9" y="-213.3" z="145.4" />
   <position x="465.2" y="-200.8" z="145.3" />
   <position x="450.5" y="-208.2" z="146.4" />
   <position x="439.1" y="-218.0" z="147.2" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="490.1" y="-225.2" z="145.6" yaw="-214.6" />
    <flow_speed value="10" />
    <source_dist_interval from="18" to="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="0" fog_density="4" sun_altitude_angle="81" sun_azimuth_angle="58" precipitation_deposits="0" wetness="0" wind_intensity="6" snow="100" />
  </weathers>
 </route>
 <route id="test-0-0022" town="Town15">
  <waypoints>
   <position x="969.4" y="261.3" z="130.8" />
   <position x="984.5" y="274.5" z="130.2" />
   <position x="999.3" y="287.2" z="130.0" />
   <position x="1013.7" y="299.6" z="129.8" />
   <position x="1030.2" y="314.0" z="128.8" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="973.2" y="264.6" z="130.6" yaw="41.2" />
    <direction value="opposite" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="9" sun_altitude_angle="-75" sun_azimuth_angle="18" precipitation_deposits="0" wetness="0" wind_intensity="20" />
  </weathers>
 </route>
 <route id="test-0-0023" town="Town15">
  <waypoints>
   <position x="778.9" y="561.1" z="117.9" />
   <position x="792.2" y="575.7" z="118.0" />
   <position x="806.4" y="585.4" z="118.0" />
   <position x="819.6" y="574.2" z="118.0" />
   <position x="828.3" y="566.0" z="118.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="782.8" y="565.6" z="118.0" yaw="48.4" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="1" sun_altitude_angle="9" sun_azimuth_angle="73" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="test-0-0024" town="Town04">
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
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="-337.7" y="30.0" z="0.1" yaw="0.1" />
    <direction value="right" />
    <distance value="42" />
    <speed value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="59" fog_density="10" sun_altitude_angle="-47" sun_azimuth_angle="122" precipitation_deposits="90" wetness="90" wind_intensity="68" />
  </weathers>
 </route>
 <route id="test-0-0025" town="Town15">
  <waypoints>
   <position x="-86.0" y="118.1" z="150.9" />
   <position x="-67.2" y="121.4" z="150.5" />
   <position x="-51.3" y="132.4" z="150.0" />
   <position x="-36.3" y="145.6" z="149.6" />
   <position x="-21.4" y="159.0" z="149.2" />
   <position x="-4.2" y="174.2" z="148.8" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="-73.6" y="119.2" z="150.6" yaw="14.0" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="54" to="115" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="74" fog_density="95" sun_altitude_angle="41" sun_azimuth_angle="51" precipitation_deposits="60" wetness="60" wind_intensity="72" />
  </weathers>
 </route>
 <route id="test-0-0026" town="Town15">
  <waypoints>
   <position x="537.8" y="287.5" z="118.2" />
   <position x="553.1" y="300.3" z="118.1" />
   <position x="568.5" y="313.1" z="118.0" />
   <position x="583.8" y="325.9" z="117.9" />
   <position x="599.2" y="338.7" z="117.7" />
   <position x="606.9" y="345.1" z="117.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="547.7" y="295.8" z="118.1" yaw="39.8" />
    <direction value="right" />
    <distance value="47" />
    <crossing_angle value="12" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="59" fog_density="8" sun_altitude_angle="69" sun_azimuth_angle="326" precipitation_deposits="67" wetness="67" wind_intensity="95" />
  </weathers>
 </route>
 <route id="test-0-0027" town="Town15">
  <waypoints>
   <position x="638.0" y="357.1" z="117.3" />
   <position x="622.7" y="344.2" z="117.5" />
   <position x="607.3" y="331.4" z="117.7" />
   <position x="592.0" y="318.6" z="117.9" />
   <position x="576.6" y="305.8" z="118.0" />
   <position x="559.8" y="291.7" z="118.1" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="628.0" y="348.7" z="117.4" yaw="-140.1" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="33" fog_density="1" sun_altitude_angle="59" sun_azimuth_angle="290" precipitation_deposits="84" wetness="84" wind_intensity="85" />
  </weathers>
 </route>
 <route id="test-0-0028" town="Town15">
  <waypoints>
   <position x="852.5" y="249.8" z="129.1" />
   <position x="837.0" y="262.4" z="127.9" />
   <position x="821.5" y="275.0" z="126.7" />
   <position x="806.0" y="287.6" z="125.5" />
   <position x="794.4" y="297.1" z="124.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="852.5" y="249.8" z="129.1" yaw="140.9" />
    <direction value="right" />
    <front_vehicle_distance value="11" />
    <behind_vehicle_distance value="9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="43" fog_density="7" sun_altitude_angle="32" sun_azimuth_angle="95" precipitation_deposits="91" wetness="91" wind_intensity="67" />
  </weathers>
 </route>
 <route id="test-0-0029" town="Town15">
  <waypoints>
   <position x="-732.8" y="210.1" z="170.4" />
   <position x="-727.2" y="229.4" z="169.2" />
   <position x="-708.8" y="235.2" z="169.0" />
   <position x="-689.5" y="239.9" z="169.0" />
   <position x="-681.7" y="241.8" z="169.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="-733.4" y="214.4" z="170.1" yaw="91.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="10" sun_altitude_angle="14" sun_azimuth_angle="267" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="test-0-0030" town="Town15">
  <waypoints>
   <position x="-520.6" y="153.9" z="163.2" />
   <position x="-500.6" y="153.9" z="162.6" />
   <position x="-484.6" y="153.9" z="162.1" />
   <position x="-474.6" y="150.9" z="161.7" />
   <position x="-471.6" y="150.9" z="161.6" />
   <position x="-451.6" y="150.9" z="161.1" />
   <position x="-442.6" y="150.9" z="160.9" />
   <position x="-432.6" y="153.9" z="160.7" />
   <position x="-422.7" y="153.9" z="160.5" />
   <position x="-402.7" y="153.9" z="160.1" />
   <position x="-395.7" y="153.9" z="160.0" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="-520.6" y="153.9" z="163.2" yaw="0.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="0" fog_density="53" sun_altitude_angle="0" sun_azimuth_angle="61" precipitation_deposits="0" wetness="0" wind_intensity="49" />
  </weathers>
 </route>
 <route id="test-0-0031" town="Town04">
  <waypoints>
   <position x="314.2" y="-132.6" z="0.0" />
   <position x="314.3" y="-152.6" z="0.0" />
   <position x="308.7" y="-172.1" z="0.2" />
   <position x="288.7" y="-172.5" z="0.2" />
   <position x="273.7" y="-172.6" z="0.2" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="314.2" y="-135.6" z="0.0" yaw="270.5" />
    <flow_speed value="11" />
    <source_dist_interval from="15" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="42" fog_density="8" sun_altitude_angle="90" sun_azimuth_angle="340" precipitation_deposits="72" wetness="72" wind_intensity="89" />
  </weathers>
 </route>
 <route id="test-0-0032" town="Town04">
  <waypoints>
   <position x="310.9" y="-156.3" z="0.0" />
   <position x="310.7" y="-136.3" z="0.0" />
   <position x="318.1" y="-117.9" z="0.0" />
   <position x="338.3" y="-117.8" z="0.0" />
   <position x="348.9" y="-123.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="310.8" y="-149.3" z="0.0" yaw="90.5" />
    <flow_speed value="12" />
    <source_dist_interval from="21" to="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="10" sun_altitude_angle="13" sun_azimuth_angle="190" precipitation_deposits="0" wetness="0" wind_intensity="49" />
  </weathers>
 </route>
 <route id="test-0-0033" town="Town15">
  <waypoints>
   <position x="772.5" y="558.8" z="117.9" />
   <position x="785.5" y="573.8" z="118.0" />
   <position x="793.4" y="591.2" z="118.0" />
   <position x="780.3" y="606.2" z="118.0" />
   <position x="773.9" y="613.9" z="118.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="776.3" y="563.4" z="117.9" yaw="49.7" />
    <flow_speed value="11" />
    <source_dist_interval from="19" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="2" sun_altitude_angle="-48" sun_azimuth_angle="113" precipitation_deposits="0" wetness="0" wind_intensity="64" snow="50" />
  </weathers>
 </route>
 <route id="test-0-0034" town="Town04">
  <waypoints>
   <position x="212.2" y="32.9" z="6.3" />
   <position x="232.2" y="33.3" z="5.1" />
   <position x="252.2" y="33.6" z="3.9" />
   <position x="272.2" y="34.0" z="2.8" />
   <position x="292.2" y="34.3" z="1.9" />
   <position x="312.2" y="34.6" z="1.2" />
   <position x="332.2" y="35.0" z="0.6" />
   <position x="340.2" y="35.1" z="0.4" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="225.2" y="33.2" z="5.5" yaw="1.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="81" fog_density="0" sun_altitude_angle="78" sun_azimuth_angle="11" precipitation_deposits="94" wetness="94" wind_intensity="26" />
  </weathers>
 </route>
 <route id="test-0-0035" town="Town15">
  <waypoints>
   <position x="607.3" y="-55.1" z="136.4" />
   <position x="622.7" y="-42.4" z="135.9" />
   <position x="630.9" y="-28.7" z="135.6" />
   <position x="618.8" y="-13.9" z="134.6" />
   <position x="611.0" y="-4.7" z="133.9" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="612.0" y="-51.3" z="136.2" yaw="39.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="0" fog_density="2" sun_altitude_angle="35" sun_azimuth_angle="305" precipitation_deposits="0" wetness="0" wind_intensity="85" snow="50" />
  </weathers>
 </route>
 <route id="test-0-0036" town="Town04">
  <waypoints>
   <position x="352.2" y="-64.9" z="0.0" />
   <position x="371.6" y="-65.1" z="0.0" />
   <position x="380.9" y="-55.8" z="0.0" />
   <position x="380.7" y="-35.8" z="0.0" />
   <position x="380.6" y="-24.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="359.1" y="-65.0" z="0.0" yaw="-0.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="33" fog_density="45" sun_altitude_angle="63" sun_azimuth_angle="215" precipitation_deposits="51" wetness="51" wind_intensity="98" />
  </weathers>
 </route>
 <route id="test-0-0037" town="Town15">
  <waypoints>
   <position x="376.6" y="-295.2" z="151.7" />
   <position x="389.3" y="-310.1" z="152.1" />
   <position x="384.4" y="-329.1" z="152.6" />
   <position x="365.8" y="-340.0" z="152.8" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="378.6" y="-297.5" z="151.8" yaw="-49.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="9" sun_altitude_angle="58" sun_azimuth_angle="326" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="test-0-0038" town="Town04">
  <waypoints>
   <position x="338.3" y="-121.4" z="0.0" />
   <position x="319.1" y="-121.3" z="0.0" />
   <position x="310.4" y="-104.7" z="0.0" />
   <position x="310.2" y="-84.7" z="0.0" />
   <position x="311.2" y="-78.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="332.1" y="-121.1" z="0.0" yaw="180.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="2" sun_altitude_angle="-20" sun_azimuth_angle="91" precipitation_deposits="0" wetness="0" wind_intensity="33" />
  </weathers>
 </route>
 <route id="test-0-0039" town="Town04">
  <waypoints>
   <position x="31.1" y="-170.5" z="0.2" />
   <position x="50.9" y="-170.4" z="0.2" />
   <position x="62.2" y="-184.7" z="0.0" />
   <position x="62.5" y="-208.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="35.1" y="-170.5" z="0.2" yaw="0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="10" sun_altitude_angle="59" sun_azimuth_angle="220" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="test-0-0040" town="Town15">
  <waypoints>
   <position x="284.3" y="658.7" z="124.8" />
   <position x="303.4" y="652.3" z="124.4" />
   <position x="322.4" y="645.5" z="124.1" />
   <position x="341.1" y="638.1" z="123.7" />
   <position x="359.7" y="630.2" z="123.3" />
   <position x="366.1" y="627.4" z="123.1" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="293.9" y="655.6" z="124.6" yaw="341.7" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="37" to="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="91" fog_density="93" sun_altitude_angle="87" sun_azimuth_angle="246" precipitation_deposits="49" wetness="49" wind_intensity="32" />
  </weathers>
 </route>
 <route id="test-0-0041" town="Town04">
  <waypoints>
   <position x="134.5" y="-213.8" z="0.0" />
   <position x="128.5" y="-194.2" z="0.0" />
   <position x="126.4" y="-176.1" z="0.0" />
   <position x="109.4" y="-173.5" z="0.2" />
   <position x="86.4" y="-173.7" z="0.2" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="132.0" y="-208.1" z="0.0" yaw="-249.2" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="1" sun_altitude_angle="60" sun_azimuth_angle="242" precipitation_deposits="57" wetness="57" wind_intensity="77" />
  </weathers>
 </route>
 <route id="test-0-0042" town="Town04">
  <waypoints>
   <position x="345.9" y="-125.5" z="0.0" />
   <position x="329.1" y="-121.2" z="0.0" />
   <position x="314.1" y="-126.2" z="0.0" />
   <position x="314.3" y="-145.6" z="0.0" />
   <position x="314.4" y="-160.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="344.0" y="-123.8" z="0.0" yaw="145.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="90" sun_altitude_angle="1" sun_azimuth_angle="50" precipitation_deposits="0" wetness="0" wind_intensity="64" />
  </weathers>
 </route>
 <route id="test-0-0043" town="Town04">
  <waypoints>
   <position x="-66.2" y="-193.4" z="0.0" />
   <position x="-80.1" y="-179.1" z="0.0" />
   <position x="-94.7" y="-165.6" z="0.0" />
   <position x="-110.2" y="-153.1" z="0.0" />
   <position x="-126.3" y="-141.4" z="0.0" />
   <position x="-143.1" y="-130.7" z="0.0" />
   <position x="-157.7" y="-122.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="-73.1" y="-186.1" z="0.0" yaw="134.1" />
    <direction value="right" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="0" sun_altitude_angle="46" sun_azimuth_angle="247" precipitation_deposits="0" wetness="0" wind_intensity="41" />
  </weathers>
 </route>
 <route id="test-0-0044" town="Town04">
  <waypoints>
   <position x="335.4" y="-364.0" z="0.0" />
   <position x="316.9" y="-374.2" z="0.0" />
   <position x="297.1" y="-381.8" z="0.0" />
   <position x="276.5" y="-386.7" z="0.0" />
   <position x="255.4" y="-388.7" z="0.0" />
   <position x="231.6" y="-388.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Accident_1" type="Accident">
    <trigger_point x="325.4" y="-370.0" z="0.0" yaw="208.4" />
    <direction value="left" />
    <distance value="45" />
    <speed value="50" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="83" fog_density="0" sun_altitude_angle="64" sun_azimuth_angle="339" precipitation_deposits="98" wetness="98" wind_intensity="26" />
  </weathers>
 </route>
 <route id="test-0-0045" town="Town15">
  <waypoints>
   <position x="132.1" y="-63.6" z="122.4" />
   <position x="146.8" y="-49.9" z="121.4" />
   <position x="162.0" y="-36.9" z="120.2" />
   <position x="177.2" y="-23.9" z="119.6" />
   <position x="192.4" y="-10.9" z="119.5" />
   <position x="207.5" y="2.2" z="119.3" />
   <position x="222.7" y="15.2" z="118.9" />
  </waypoints>
  <scenarios>
   <scenario name="AccidentTwoWays_1" type="AccidentTwoWays">
    <trigger_point x="140.8" y="-55.2" z="121.8" yaw="42.1" />
    <direction value="right" />
    <distance value="46" />
    <frequency from="70" to="112" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="8" sun_altitude_angle="-59" sun_azimuth_angle="185" precipitation_deposits="44" wetness="44" wind_intensity="73" />
  </weathers>
 </route>
 <route id="test-0-0046" town="Town15">
  <waypoints>
   <position x="982.3" y="315.3" z="128.7" />
   <position x="993.7" y="299.6" z="129.7" />
   <position x="1007.5" y="294.2" z="129.9" />
   <position x="1022.0" y="306.8" z="129.4" />
   <position x="1030.2" y="314.0" z="128.8" />
  </waypoints>
  <scenarios>
   <scenario name="BlockedIntersection_1" type="BlockedIntersection">
    <trigger_point x="986.6" y="308.9" z="129.1" yaw="-54.4" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="3" sun_altitude_angle="36" sun_azimuth_angle="347" precipitation_deposits="0" wetness="0" wind_intensity="62" />
  </weathers>
 </route>
 <route id="test-0-0047" town="Town15">
  <waypoints>
   <position x="496.7" y="790.3" z="122.6" />
   <position x="515.8" y="782.3" z="122.2" />
   <position x="533.5" y="771.4" z="121.8" />
   <position x="549.3" y="758.0" z="121.4" />
   <position x="563.0" y="742.3" z="121.0" />
   <position x="574.6" y="725.6" z="120.5" />
   <position x="587.7" y="707.9" z="120.1" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
    <trigger_point x="509.2" y="785.4" z="122.4" yaw="-24.2" />
    <direction value="right" />
    <distance value="42" />
    <speed value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="47" fog_density="10" sun_altitude_angle="74" sun_azimuth_angle="115" precipitation_deposits="90" wetness="90" wind_intensity="16" />
  </weathers>
 </route>
 <route id="test-0-0048" town="Town15">
  <waypoints>
   <position x="542.5" y="759.6" z="121.5" />
   <position x="556.4" y="745.0" z="121.1" />
   <position x="568.3" y="728.7" z="120.7" />
   <position x="579.5" y="712.2" z="120.2" />
   <position x="593.2" y="698.5" z="119.8" />
   <position x="610.6" y="690.1" z="119.4" />
   <position x="622.0" y="688.1" z="119.2" />
  </waypoints>
  <scenarios>
   <scenario name="ConstructionObstacleTwoWays_1" type="ConstructionObstacleTwoWays">
    <trigger_point x="551.8" y="750.3" z="121.2" yaw="-47.6" />
    <direction value="right" />
    <distance value="45" />
    <frequency from="34" to="186" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="7" sun_altitude_angle="-75" sun_azimuth_angle="26" precipitation_deposits="47" wetness="47" wind_intensity="81" />
  </weathers>
 </route>
 <route id="test-0-0049" town="Town15">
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
   <scenario name="ControlLoss_1" type="ControlLoss">
    <trigger_point x="303.0" y="80.0" z="117.3" yaw="-139.4" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="9" sun_altitude_angle="43" sun_azimuth_angle="125" precipitation_deposits="0" wetness="0" wind_intensity="37" />
  </weathers>
 </route>
 <route id="test-0-0050" town="Town15">
  <waypoints>
   <position x="1028.2" y="307.5" z="129.1" />
   <position x="1013.1" y="294.5" z="129.9" />
   <position x="994.1" y="288.8" z="129.9" />
   <position x="981.4" y="304.1" z="129.2" />
   <position x="976.3" y="311.6" z="128.6" />
  </waypoints>
  <scenarios>
   <scenario name="CrossingBicycleFlow_1" type="CrossingBicycleFlow">
    <trigger_point x="1022.9" y="302.9" z="129.4" yaw="-139.3" />
    <start_actor_flow x="972.4" y="267.0" z="130.6" />
    <end_actor_flow x="1016.7" y="305.3" z="129.6" />
    <flow_speed value="10" />
    <source_dist_interval from="14" to="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="86" precipitation="44" fog_density="9" sun_altitude_angle="76" sun_azimuth_angle="284" precipitation_deposits="64" wetness="64" wind_intensity="42" />
  </weathers>
 </route>
 <route id="test-0-0051" town="Town04">
  <waypoints>
   <position x="-136.1" y="404.4" z="0.0" />
   <position x="-154.8" y="409.7" z="0.0" />
   <position x="-174.0" y="413.1" z="0.0" />
   <position x="-193.4" y="414.5" z="0.0" />
   <position x="-213.3" y="414.6" z="0.0" />
   <position x="-219.3" y="414.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
    <trigger_point x="-146.3" y="407.5" z="0.0" yaw="164.5" />
    <direction value="left" />
    <distance value="48" />
    <crossing_angle value="2" />
    <blocker_model value="static.prop.vendingmachine" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="7" sun_altitude_angle="51" sun_azimuth_angle="38" precipitation_deposits="0" wetness="0" wind_intensity="9" />
  </weathers>
 </route>
 <route id="test-0-0052" town="Town04">
  <waypoints>
   <position x="134.0" y="-212.9" z="0.0" />
   <position x="128.4" y="-193.2" z="0.0" />
   <position x="125.9" y="-175.5" z="0.0" />
   <position x="108.4" y="-173.5" z="0.2" />
   <position x="92.4" y="-173.6" z="0.2" />
  </waypoints>
  <scenarios>
   <scenario name="EnterActorFlow_1" type="EnterActorFlow">
    <trigger_point x="132.8" y="-210.0" z="0.0" yaw="-247.3" />
    <start_actor_flow x="161.2" y="-173.2" z="0.2" />
    <end_actor_flow x="99.4" y="-173.6" z="0.2" />
    <flow_speed value="14" />
    <source_dist_interval from="22" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="6" sun_altitude_angle="63" sun_azimuth_angle="73" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="test-0-0053" town="Town15">
  <waypoints>
   <position x="-43.5" y="190.7" z="153.3" />
   <position x="-26.0" y="200.6" z="153.5" />
   <position x="-9.3" y="211.9" z="153.5" />
   <position x="6.4" y="224.4" z="153.5" />
   <position x="21.6" y="237.5" z="153.3" />
   <position x="29.1" y="244.0" z="153.2" />
  </waypoints>
  <scenarios>
   <scenario name="HardBreakRoute_1" type="HardBreakRoute">
    <trigger_point x="-24.2" y="201.7" z="153.6" yaw="32.2" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="1" sun_altitude_angle="19" sun_azimuth_angle="262" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="test-0-0054" town="Town15">
  <waypoints>
   <position x="574.3" y="303.8" z="118.0" />
   <position x="559.0" y="291.0" z="118.1" />
   <position x="543.7" y="278.2" z="118.3" />
   <position x="528.4" y="265.3" z="118.3" />
   <position x="513.1" y="252.4" z="118.4" />
   <position x="497.7" y="239.5" z="118.4" />
   <position x="482.4" y="226.7" z="118.1" />
   <position x="475.6" y="220.9" z="117.9" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLane_1" type="HazardAtSideLane">
    <trigger_point x="565.9" y="296.8" z="118.1" yaw="-140.1" />
    <direction value="right" />
    <distance value="40" />
    <bicycle_speed value="12" />
    <bicycle_drive_distance value="74" />
    <speed value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="0" sun_altitude_angle="30" sun_azimuth_angle="101" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="test-0-0055" town="Town15">
  <waypoints>
   <position x="866.6" y="167.3" z="132.7" />
   <position x="852.0" y="154.9" z="133.1" />
   <position x="836.8" y="141.9" z="133.6" />
   <position x="821.7" y="128.9" z="133.8" />
   <position x="806.5" y="115.9" z="134.0" />
   <position x="791.3" y="102.8" z="134.1" />
   <position x="773.2" y="87.1" z="134.3" />
  </waypoints>
  <scenarios>
   <scenario name="HazardAtSideLaneTwoWays_1" type="HazardAtSideLaneTwoWays">
    <trigger_point x="858.9" y="160.7" z="132.9" yaw="-139.6" />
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
 <route id="test-0-0056" town="Town04">
  <waypoints>
   <position x="-16.6" y="-138.1" z="0.0" />
   <position x="-16.5" y="-118.1" z="0.0" />
   <position x="-16.4" y="-98.6" z="0.0" />
   <position x="-16.4" y="-78.6" z="0.0" />
   <position x="-16.3" y="-58.6" z="0.0" />
   <position x="-16.2" y="-39.1" z="0.0" />
   <position x="-16.1" y="-19.1" z="0.0" />
   <position x="-16.1" y="-12.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayCutIn_1" type="HighwayCutIn">
    <trigger_point x="-16.6" y="-136.1" z="0.0" yaw="89.8" />
    <other_actor_location x="-40.4" y="-92.4" z="0.1" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="7" sun_altitude_angle="89" sun_azimuth_angle="133" precipitation_deposits="0" wetness="0" wind_intensity="96" />
  </weathers>
 </route>
 <route id="test-0-0057" town="Town04">
  <waypoints>
   <position x="-24.7" y="9.5" z="10.6" />
   <position x="-44.7" y="9.4" z="10.2" />
   <position x="-53.7" y="9.4" z="10.1" />
   <position x="-64.7" y="5.9" z="9.9" />
   <position x="-73.7" y="5.8" z="9.7" />
   <position x="-91.1" y="1.3" z="9.4" />
   <position x="-105.7" y="-9.0" z="9.3" />
   <position x="-115.3" y="-23.3" z="9.0" />
   <position x="-119.4" y="-39.9" z="8.2" />
  </waypoints>
  <scenarios>
   <scenario name="HighwayExit_1" type="HighwayExit">
    <trigger_point x="-26.7" y="9.5" z="10.5" yaw="-179.8" />
    <start_actor_flow x="-4.6" y="6.1" z="10.9" />
    <end_actor_flow x="-152.8" y="5.7" z="7.2" />
    <flow_speed value="11" />
    <source_dist_interval from="24" to="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="8" sun_altitude_angle="77" sun_azimuth_angle="192" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="test-0-0058" town="Town04">
  <waypoints>
   <position x="26.3" y="34.2" z="11.0" />
   <position x="46.3" y="34.3" z="11.0" />
   <position x="52.3" y="34.3" z="11.0" />
   <position x="63.3" y="37.8" z="11.0" />
   <position x="76.2" y="37.9" z="11.0" />
   <position x="94.2" y="40.7" z="10.8" />
   <position x="110.0" y="49.4" z="10.4" />
   <position x="121.5" y="62.3" z="9.8" />
   <position x="128.2" y="79.1" z="8.8" />
   <position x="129.0" y="84.5" z="8.5" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanActorFlow_1" type="InterurbanActorFlow">
    <trigger_point x="30.3" y="34.2" z="11.0" yaw="0.2" />
    <start_actor_flow x="6.3" y="37.6" z="11.0" />
    <end_actor_flow x="161.1" y="39.1" z="8.9" />
    <flow_speed value="16" />
    <source_dist_interval from="43" to="88" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="6" sun_altitude_angle="-73" sun_azimuth_angle="222" precipitation_deposits="0" wetness="0" wind_intensity="75" />
  </weathers>
 </route>
 <route id="test-0-0059" town="Town04">
  <waypoints>
   <position x="-63.6" y="-98.9" z="1.3" />
   <position x="-46.0" y="-95.2" z="0.2" />
   <position x="-31.3" y="-85.7" z="0.0" />
   <position x="-20.8" y="-71.1" z="0.0" />
   <position x="-16.4" y="-53.8" z="0.0" />
   <position x="-16.2" y="-34.1" z="0.0" />
   <position x="-16.1" y="-20.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="InterurbanAdvancedActorFlow_1" type="InterurbanAdvancedActorFlow">
    <trigger_point x="-58.2" y="-98.5" z="0.9" yaw="7.6" />
    <start_actor_flow x="-16.5" y="-118.1" z="0.0" />
    <end_actor_flow x="-16.2" y="-28.1" z="0.0" />
    <flow_speed value="18" />
    <source_dist_interval from="37" to="76" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="39" fog_density="8" sun_altitude_angle="75" sun_azimuth_angle="139" precipitation_deposits="77" wetness="77" wind_intensity="39" />
  </weathers>
 </route>
 <route id="test-0-0060" town="Town15">
  <waypoints>
   <position x="276.3" y="255.3" z="129.8" />
   <position x="291.5" y="268.3" z="129.2" />
   <position x="306.0" y="280.7" z="128.7" />
   <position x="321.1" y="293.7" z="128.1" />
   <position x="336.3" y="306.8" z="127.8" />
   <position x="351.5" y="319.8" z="128.4" />
   <position x="364.6" y="335.8" z="129.0" />
  </waypoints>
  <scenarios>
   <scenario name="InvadingTurn_1" type="InvadingTurn">
    <trigger_point x="284.7" y="262.5" z="129.5" yaw="40.5" />
    <direction value="right" />
    <distance value="51" />
    <offset value="0.20" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="12" precipitation="0" fog_density="4" sun_altitude_angle="67" sun_azimuth_angle="51" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="test-0-0061" town="Town04">
  <waypoints>
   <position x="64.7" y="145.5" z="0.5" />
   <position x="47.2" y="140.8" z="0.1" />
   <position x="32.6" y="131.0" z="0.0" />
   <position x="21.8" y="116.5" z="0.0" />
   <position x="16.4" y="99.2" z="0.0" />
   <position x="15.8" y="79.9" z="0.0" />
   <position x="15.7" y="60.0" z="0.0" />
   <position x="15.6" y="40.0" z="0.0" />
   <position x="15.6" y="29.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTraffic_1" type="MergerIntoSlowTraffic">
    <trigger_point x="57.5" y="144.3" z="0.3" yaw="193.0" />
    <start_actor_flow x="16.2" y="160.9" z="0.0" />
    <end_actor_flow x="15.7" y="47.0" z="0.0" />
    <flow_speed value="8" />
    <source_dist_interval from="12" to="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="42" precipitation="0" fog_density="8" sun_altitude_angle="73" sun_azimuth_angle="26" precipitation_deposits="0" wetness="0" wind_intensity="66" />
  </weathers>
 </route>
 <route id="test-0-0062" town="Town04">
  <waypoints>
   <position x="-157.7" y="33.7" z="6.9" />
   <position x="-137.7" y="33.8" z="8.0" />
   <position x="-117.8" y="33.8" z="8.9" />
   <position x="-97.8" y="33.8" z="9.3" />
   <position x="-77.8" y="33.8" z="9.7" />
   <position x="-58.6" y="33.9" z="10.0" />
   <position x="-48.7" y="37.4" z="10.2" />
   <position x="-24.7" y="37.5" z="10.6" />
  </waypoints>
  <scenarios>
   <scenario name="MergerIntoSlowTrafficV2_1" type="MergerIntoSlowTrafficV2">
    <trigger_point x="-151.7" y="33.7" z="7.2" yaw="0.1" />
    <start_actor_flow x="-121.6" y="70.7" z="7.9" />
    <end_actor_flow x="-48.7" y="37.4" z="10.2" />
    <flow_speed value="11" />
    <source_dist_interval from="16" to="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="7" sun_altitude_angle="35" sun_azimuth_angle="173" precipitation_deposits="0" wetness="0" wind_intensity="81" />
  </weathers>
 </route>
 <route id="test-0-0063" town="Town15">
  <waypoints>
   <position x="-717.0" y="198.0" z="169.0" />
   <position x="-720.8" y="217.0" z="169.0" />
   <position x="-711.1" y="234.5" z="169.0" />
   <position x="-692.4" y="239.2" z="169.0" />
   <position x="-679.7" y="242.2" z="169.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurn_1" type="NonSignalizedJunctionLeftTurn">
    <trigger_point x="-718.1" y="202.9" z="169.0" yaw="101.9" />
    <flow_speed value="10" />
    <source_dist_interval from="24" to="27" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="60" fog_density="55" sun_altitude_angle="-40" sun_azimuth_angle="279" precipitation_deposits="62" wetness="62" wind_intensity="76" />
  </weathers>
 </route>
 <route id="test-0-0064" town="Town15">
  <waypoints>
   <position x="-717.9" y="201.9" z="169.0" />
   <position x="-719.9" y="221.3" z="169.0" />
   <position x="-707.9" y="235.4" z="169.0" />
   <position x="-688.5" y="240.2" z="169.0" />
   <position x="-680.7" y="242.0" z="169.0" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionLeftTurnEnterFlow_1" type="NonSignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="-719.1" y="207.8" z="169.0" yaw="101.9" />
    <flow_speed value="10" />
    <source_dist_interval from="16" to="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="2" sun_altitude_angle="-21" sun_azimuth_angle="127" precipitation_deposits="0" wetness="0" wind_intensity="55" snow="85" />
  </weathers>
 </route>
 <route id="test-0-0065" town="Town15">
  <waypoints>
   <position x="701.3" y="81.7" z="132.1" />
   <position x="714.2" y="66.4" z="133.8" />
   <position x="727.0" y="54.3" z="134.5" />
   <position x="741.5" y="64.1" z="134.4" />
   <position x="751.3" y="72.6" z="134.4" />
  </waypoints>
  <scenarios>
   <scenario name="NonSignalizedJunctionRightTurn_1" type="NonSignalizedJunctionRightTurn">
    <trigger_point x="704.5" y="77.9" z="132.6" yaw="310.1" />
    <flow_speed value="10" />
    <source_dist_interval from="23" to="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="0" fog_density="82" sun_altitude_angle="19" sun_azimuth_angle="158" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="test-0-0066" town="Town15">
  <waypoints>
   <position x="1032.7" y="311.6" z="128.8" />
   <position x="1017.6" y="298.4" z="129.7" />
   <position x="1003.1" y="285.9" z="130.0" />
   <position x="988.7" y="273.5" z="130.1" />
   <position x="973.6" y="260.3" z="130.7" />
   <position x="968.4" y="255.7" z="130.9" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleRunningRedLight_1" type="OppositeVehicleRunningRedLight">
    <trigger_point x="1029.0" y="308.2" z="129.1" yaw="-138.7" />
    <direction value="left" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="70" fog_density="8" sun_altitude_angle="41" sun_azimuth_angle="347" precipitation_deposits="66" wetness="66" wind_intensity="10" />
  </weathers>
 </route>
 <route id="test-0-0067" town="Town15">
  <waypoints>
   <position x="777.0" y="558.9" z="117.9" />
   <position x="790.1" y="573.5" z="118.0" />
   <position x="804.2" y="585.1" z="118.0" />
   <position x="817.5" y="576.3" z="118.0" />
   <position x="831.2" y="563.3" z="118.0" />
  </waypoints>
  <scenarios>
   <scenario name="OppositeVehicleTakingPriority_1" type="OppositeVehicleTakingPriority">
    <trigger_point x="780.2" y="562.6" z="117.9" yaw="49.2" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="6" sun_altitude_angle="3" sun_azimuth_angle="98" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="test-0-0068" town="Town15">
  <waypoints>
   <position x="541.9" y="890.6" z="120.4" />
   <position x="562.3" y="891.4" z="120.0" />
   <position x="582.3" y="887.7" z="119.6" />
   <position x="600.9" y="879.6" z="119.1" />
   <position x="617.3" y="867.5" z="118.7" />
   <position x="630.5" y="852.7" z="118.4" />
   <position x="636.3" y="844.5" z="118.3" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacle_1" type="ParkedObstacle">
    <trigger_point x="552.1" y="891.6" z="120.2" yaw="2.4" />
    <direction value="left" />
    <distance value="38" />
    <speed value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="6" sun_altitude_angle="-13" sun_azimuth_angle="231" precipitation_deposits="0" wetness="0" wind_intensity="33" />
  </weathers>
 </route>
 <route id="test-0-0069" town="Town15">
  <waypoints>
   <position x="474.0" y="839.2" z="122.4" />
   <position x="484.5" y="856.6" z="121.9" />
   <position x="498.7" y="871.2" z="121.5" />
   <position x="515.8" y="882.3" z="121.0" />
   <position x="534.9" y="889.2" z="120.6" />
   <position x="560.2" y="891.5" z="120.0" />
  </waypoints>
  <scenarios>
   <scenario name="ParkedObstacleTwoWays_1" type="ParkedObstacleTwoWays">
    <trigger_point x="479.3" y="849.1" z="122.1" yaw="58.1" />
    <direction value="right" />
    <distance value="47" />
    <frequency from="69" to="159" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="97" fog_density="86" sun_altitude_angle="-88" sun_azimuth_angle="304" precipitation_deposits="97" wetness="97" wind_intensity="41" />
  </weathers>
 </route>
 <route id="test-0-0070" town="Town15">
  <waypoints>
   <position x="32.0" y="238.9" z="153.2" />
   <position x="16.8" y="225.9" z="153.4" />
   <position x="1.5" y="213.1" z="153.5" />
   <position x="-14.5" y="201.3" z="153.5" />
   <position x="-31.4" y="190.8" z="153.5" />
   <position x="-37.5" y="187.5" z="153.4" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCrossingPedestrian_1" type="ParkingCrossingPedestrian">
    <trigger_point x="22.2" y="230.4" z="153.3" yaw="-139.6" />
    <direction value="right" />
    <distance value="40" />
    <crossing_angle value="6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="1" precipitation="0" fog_density="4" sun_altitude_angle="81" sun_azimuth_angle="36" precipitation_deposits="0" wetness="0" wind_intensity="60" />
  </weathers>
 </route>
 <route id="test-0-0071" town="Town15">
  <waypoints>
   <position x="568.5" y="313.1" z="118.0" />
   <position x="583.8" y="325.9" z="117.9" />
   <position x="599.2" y="338.7" z="117.7" />
   <position x="614.5" y="351.6" z="117.5" />
   <position x="633.7" y="367.6" z="117.2" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingCutIn_1" type="ParkingCutIn">
    <trigger_point x="578.5" y="321.4" z="117.9" yaw="39.8" />
    <direction value="right" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="89" precipitation="78" fog_density="7" sun_altitude_angle="62" sun_azimuth_angle="211" precipitation_deposits="92" wetness="92" wind_intensity="33" />
  </weathers>
 </route>
 <route id="test-0-0072" town="Town15">
  <waypoints>
   <position x="-713.7" y="206.4" z="169.0" />
   <position x="-709.6" y="186.9" z="169.0" />
   <position x="-705.5" y="167.3" z="169.0" />
   <position x="-701.3" y="147.7" z="169.0" />
   <position x="-694.7" y="132.0" z="168.7" />
   <position x="-688.9" y="132.1" z="168.6" />
  </waypoints>
  <scenarios>
   <scenario name="ParkingExit_1" type="ParkingExit">
    <trigger_point x="-713.7" y="206.4" z="169.0" yaw="281.9" />
    <direction value="right" />
    <front_vehicle_distance value="13" />
    <behind_vehicle_distance value="12" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="10" sun_altitude_angle="16" sun_azimuth_angle="174" precipitation_deposits="0" wetness="0" wind_intensity="20" snow="56" />
  </weathers>
 </route>
 <route id="test-0-0073" town="Town04">
  <waypoints>
   <position x="392.9" y="-208.7" z="0.0" />
   <position x="392.7" y="-188.7" z="0.0" />
   <position x="392.5" y="-169.1" z="0.0" />
   <position x="392.3" y="-150.1" z="0.0" />
   <position x="392.1" y="-134.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="PedestrianCrossing_1" type="PedestrianCrossing">
    <trigger_point x="392.8" y="-203.7" z="0.0" yaw="90.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="47" sun_altitude_angle="70" sun_azimuth_angle="315" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="test-0-0074" town="Town15">
  <waypoints>
   <position x="818.4" y="277.5" z="126.5" />
   <position x="802.9" y="290.2" z="125.3" />
   <position x="796.7" y="295.2" z="124.8" />
   <position x="791.0" y="304.1" z="124.2" />
   <position x="782.5" y="311.0" z="123.5" />
   <position x="767.0" y="323.6" z="122.3" />
   <position x="757.2" y="327.4" z="121.7" />
   <position x="742.4" y="339.5" z="120.6" />
   <position x="729.3" y="350.2" z="119.6" />
  </waypoints>
  <scenarios>
   <scenario name="SequentialLaneChange_1" type="SequentialLaneChange">
    <trigger_point x="818.4" y="277.5" z="126.5" yaw="140.9" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="8" sun_altitude_angle="51" sun_azimuth_angle="265" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="test-0-0075" town="Town15">
  <waypoints>
   <position x="1031.3" y="310.2" z="128.9" />
   <position x="1016.1" y="297.1" z="129.8" />
   <position x="998.7" y="287.3" z="130.0" />
   <position x="983.8" y="300.8" z="129.4" />
   <position x="974.7" y="314.2" z="128.5" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurn_1" type="SignalizedJunctionLeftTurn">
    <trigger_point x="1026.7" y="306.2" z="129.2" yaw="-139.1" />
    <flow_speed value="8" />
    <source_dist_interval from="22" to="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="7" sun_altitude_angle="72" sun_azimuth_angle="144" precipitation_deposits="0" wetness="0" wind_intensity="84" />
  </weathers>
 </route>
 <route id="test-0-0076" town="Town04">
  <waypoints>
   <position x="310.9" y="-156.3" z="0.0" />
   <position x="310.7" y="-136.3" z="0.0" />
   <position x="318.1" y="-117.9" z="0.0" />
   <position x="338.3" y="-117.8" z="0.0" />
   <position x="350.5" y="-126.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionLeftTurnEnterFlow_1" type="SignalizedJunctionLeftTurnEnterFlow">
    <trigger_point x="310.8" y="-153.3" z="0.0" yaw="90.5" />
    <flow_speed value="9" />
    <source_dist_interval from="15" to="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="1" sun_altitude_angle="61" sun_azimuth_angle="274" precipitation_deposits="0" wetness="0" wind_intensity="47" snow="76" />
  </weathers>
 </route>
 <route id="test-0-0077" town="Town15">
  <waypoints>
   <position x="773.7" y="560.3" z="117.9" />
   <position x="786.9" y="575.2" z="118.0" />
   <position x="792.1" y="592.7" z="118.0" />
   <position x="779.0" y="607.7" z="118.0" />
   <position x="775.1" y="612.4" z="118.0" />
  </waypoints>
  <scenarios>
   <scenario name="SignalizedJunctionRightTurn_1" type="SignalizedJunctionRightTurn">
    <trigger_point x="778.9" y="566.4" z="117.9" yaw="48.9" />
    <flow_speed value="9" />
    <source_dist_interval from="17" to="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="79" fog_density="49" sun_altitude_angle="33" sun_azimuth_angle="43" precipitation_deposits="59" wetness="59" wind_intensity="52" />
  </weathers>
 </route>
 <route id="test-0-0078" town="Town15">
  <waypoints>
   <position x="771.8" y="331.0" z="122.2" />
   <position x="787.3" y="318.4" z="123.4" />
   <position x="802.9" y="305.8" z="124.6" />
   <position x="818.4" y="293.2" z="125.8" />
   <position x="834.0" y="280.6" z="127.1" />
   <position x="849.5" y="268.0" z="128.3" />
   <position x="865.0" y="255.5" z="129.5" />
   <position x="878.2" y="244.8" z="130.5" />
  </waypoints>
  <scenarios>
   <scenario name="StaticCutIn_1" type="StaticCutIn">
    <trigger_point x="781.1" y="323.4" z="123.0" yaw="-38.9" />
    <direction value="left" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="8" sun_altitude_angle="61" sun_azimuth_angle="47" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="test-0-0079" town="Town04">
  <waypoints>
   <position x="80.6" y="-170.2" z="0.2" />
   <position x="100.6" y="-170.1" z="0.2" />
   <position x="120.4" y="-170.0" z="0.2" />
   <position x="131.4" y="-185.7" z="0.0" />
   <position x="135.2" y="-206.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="T_Junction_1" type="T_Junction">
    <trigger_point x="85.6" y="-170.2" z="0.2" yaw="0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="1" sun_altitude_angle="4" sun_azimuth_angle="209" precipitation_deposits="80" wetness="80" wind_intensity="86" />
  </weathers>
 </route>
 <route id="test-0-0080" town="Town15">
  <waypoints>
   <position x="701.2" y="27.9" z="134.7" />
   <position x="716.0" y="41.4" z="134.6" />
   <position x="719.5" y="54.6" z="134.4" />
   <position x="706.6" y="69.9" z="133.2" />
   <position x="702.1" y="75.2" z="132.6" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurn_1" type="VanillaNonSignalizedTurn">
    <trigger_point x="703.4" y="29.9" z="134.7" yaw="42.7" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="10" sun_altitude_angle="-69" sun_azimuth_angle="237" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="test-0-0081" town="Town15">
  <waypoints>
   <position x="374.7" y="-292.9" z="151.7" />
   <position x="387.7" y="-308.1" z="152.0" />
   <position x="386.7" y="-327.1" z="152.5" />
   <position x="364.7" y="-339.9" z="152.8" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaNonSignalizedTurnEncounterStopsign_1" type="VanillaNonSignalizedTurnEncounterStopsign">
    <trigger_point x="377.9" y="-296.7" z="151.8" yaw="-49.6" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="3" sun_altitude_angle="19" sun_azimuth_angle="287" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="test-0-0082" town="Town04">
  <waypoints>
   <position x="369.7" y="-172.1" z="0.2" />
   <position x="349.7" y="-168.4" z="0.1" />
   <position x="348.1" y="-148.4" z="0.0" />
   <position x="347.9" y="-132.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterGreenLight_1" type="VanillaSignalizedTurnEncounterGreenLight">
    <trigger_point x="362.7" y="-172.1" z="0.2" yaw="180.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="8" sun_altitude_angle="59" sun_azimuth_angle="170" precipitation_deposits="49" wetness="49" wind_intensity="47" />
  </weathers>
 </route>
 <route id="test-0-0083" town="Town04">
  <waypoints>
   <position x="95.6" y="-170.1" z="0.2" />
   <position x="115.6" y="-170.0" z="0.2" />
   <position x="131.2" y="-180.8" z="0.0" />
   <position x="133.2" y="-200.2" z="0.0" />
   <position x="135.5" y="-207.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="VanillaSignalizedTurnEncounterRedLight_1" type="VanillaSignalizedTurnEncounterRedLight">
    <trigger_point x="101.6" y="-170.1" z="0.2" yaw="0.3" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="78" fog_density="6" sun_altitude_angle="84" sun_azimuth_angle="155" precipitation_deposits="61" wetness="61" wind_intensity="55" />
  </weathers>
 </route>
 <route id="test-0-0084" town="Town15">
  <waypoints>
   <position x="42.6" y="-558.4" z="158.8" />
   <position x="27.4" y="-571.4" z="160.2" />
   <position x="12.3" y="-584.4" z="161.5" />
   <position x="-2.9" y="-597.4" z="162.7" />
   <position x="-18.1" y="-610.4" z="163.7" />
   <position x="-32.6" y="-622.9" z="164.5" />
   <position x="-37.1" y="-626.8" z="164.6" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleOpensDoorTwoWays_1" type="VehicleOpensDoorTwoWays">
    <trigger_point x="35.0" y="-564.9" z="159.5" yaw="-139.4" />
    <direction value="right" />
    <distance value="44" />
    <frequency from="38" to="91" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="6" sun_altitude_angle="11" sun_azimuth_angle="20" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="test-0-0085" town="Town15">
  <waypoints>
   <position x="531.7" y="-134.6" z="140.2" />
   <position x="546.9" y="-121.6" z="139.2" />
   <position x="564.3" y="-122.7" z="138.9" />
   <position x="576.9" y="-138.0" z="139.3" />
   <position x="584.4" y="-150.6" z="139.6" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoute_1" type="VehicleTurningRoute">
    <trigger_point x="534.0" y="-132.7" z="140.1" yaw="40.5" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="61" fog_density="1" sun_altitude_angle="-76" sun_azimuth_angle="300" precipitation_deposits="59" wetness="59" wind_intensity="41" />
  </weathers>
 </route>
 <route id="test-0-0086" town="Town15">
  <waypoints>
   <position x="774.5" y="555.9" z="117.9" />
   <position x="787.4" y="570.7" z="118.0" />
   <position x="801.0" y="583.3" z="118.0" />
   <position x="814.7" y="579.1" z="118.0" />
   <position x="831.2" y="563.3" z="118.0" />
  </waypoints>
  <scenarios>
   <scenario name="VehicleTurningRoutePedestrian_1" type="VehicleTurningRoutePedestrian">
    <trigger_point x="777.7" y="559.6" z="117.9" yaw="50.0" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="2" sun_altitude_angle="40" sun_azimuth_angle="331" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="test-0-0087" town="Town04">
  <waypoints>
   <position x="-8.4" y="142.4" z="0.0" />
   <position x="-8.3" y="162.4" z="0.0" />
   <position x="-8.2" y="182.4" z="0.0" />
   <position x="-8.1" y="202.4" z="0.0" />
   <position x="-8.0" y="222.3" z="0.0" />
   <position x="-9.1" y="241.4" z="0.0" />
   <position x="-11.7" y="258.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="YieldToEmergencyVehicle_1" type="YieldToEmergencyVehicle">
    <trigger_point x="-8.3" y="153.4" z="0.0" yaw="89.7" />
    <direction value="left" />
    <distance value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="10" sun_altitude_angle="11" sun_azimuth_angle="293" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
</routes>
