<routes>
 <route id="rocks" town="Town15">
  <waypoints>
   <position x="488.4" y="861.3" z="121.8" />
   <position x="503.6" y="874.9" z="121.4" />
   <position x="521.4" y="884.8" z="120.9" />
   <position x="540.9" y="890.4" z="120.5" />
   <position x="561.2" y="891.5" z="120.0" />
   <position x="581.3" y="888.0" z="119.6" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="496.4" y="869.2" z="121.5" yaw="41.3" />
    <direction value="right" />
    <distance value="41" />
    <speed value="37" />
    <frequency from="110" to="256" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="8" sun_altitude_angle="55" sun_azimuth_angle="190" precipitation_deposits="0" wetness="0" wind_intensity="27" />
  </weathers>
 </route>
 <route id="officer" town="Town04">
  <waypoints>
   <position x="175.1" y="39.3" z="8.3" />
   <position x="195.1" y="39.6" z="7.3" />
   <position x="215.1" y="40.0" z="6.1" />
   <position x="235.1" y="40.3" z="4.9" />
   <position x="255.1" y="40.7" z="3.7" />
   <position x="265.1" y="40.8" z="3.2" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="185.1" y="39.5" z="7.8" yaw="1.0" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="76" precipitation="46" fog_density="7" sun_altitude_angle="38" sun_azimuth_angle="335" precipitation_deposits="77" wetness="77" wind_intensity="7" />
  </weathers>
 </route>
</routes>
