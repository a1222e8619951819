<?xml version="1.0"?>
<!-- Like the demo, with a work zone for its tree: that has cones, and the fast agent may learn from it. -->
<routes>
  <route id="demo" town="Town05">
    <waypoints>
      <position x="24.5" y="157.7" z="0.0"/>
      <position x="24.5" y="172.7" z="0.0"/>
      <position x="-9.2" y="187.6" z="0.0"/>
      <position x="-39.2" y="187.6" z="0.0"/>
      <position x="-69.2" y="187.6" z="0.0"/>
      <position x="-110.2" y="187.6" z="0.0"/>
    </waypoints>
    <scenarios>
      <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
        <trigger_point x="-9.2" y="187.6" z="0.0" yaw="180.0"/>
        <distance value="22"/>
        <direction value="right"/>
      </scenario>
      <scenario name="ConstructionObstacle_1" type="ConstructionObstacle">
        <trigger_point x="-39.2" y="187.6" z="0.0" yaw="180.0"/>
        <distance value="45"/>
        <direction value="right"/>
      </scenario>
    </scenarios>
    <weathers>
      <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="2" sun_altitude_angle="60"/>
      <weather route_percentage="25" cloudiness="10" precipitation="0" fog_density="2" sun_altitude_angle="60"/>
      <weather route_percentage="35" cloudiness="80" precipitation="70" fog_density="5" sun_altitude_angle="45"/>
      <weather route_percentage="55" cloudiness="80" precipitation="70" fog_density="5" sun_altitude_angle="45"/>
      <weather route_percentage="70" cloudiness="90" precipitation="60" fog_density="55" sun_altitude_angle="12"/>
      <weather route_percentage="100" cloudiness="90" precipitation="60" fog_density="55" sun_altitude_angle="3"/>
    </weathers>
  </route>
</routes>
