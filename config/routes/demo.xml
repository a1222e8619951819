<?xml version="1.0"?>
<!-- From easy to hard: a turn at a light on a clear day, fog at dusk, then a pedestrian and a fallen tree in the rain. -->
<routes>
  <route id="demo" town="Town05">
    <waypoints>
      <position x="24.5" y="157.7" z="0.0"/>
      <position x="24.5" y="172.7" z="0.0"/>
      <position x="-9.2" y="187.6" z="0.0"/>
      <position x="-39.2" y="187.6" z="0.0"/>
      <position x="-69.2" y="187.6" z="0.0"/>
      <position x="-84.2" y="187.6" z="0.0"/>
    </waypoints>
    <scenarios>
      <scenario name="DynamicObjectCrossing_1" type="DynamicObjectCrossing">
        <trigger_point x="-9.2" y="187.6" z="0.0" yaw="180.0"/>
        <distance value="22"/>
        <direction value="right"/>
      </scenario>
      <scenario name="FallenTree_1" type="FallenTree">
        <trigger_point x="-39.2" y="187.6" z="0.0" yaw="180.0"/>
        <distance value="24"/>
        <direction value="right"/>
      </scenario>
    </scenarios>
    <weathers>
      <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="2" sun_altitude_angle="60"/>
      <weather route_percentage="15" cloudiness="10" precipitation="0" fog_density="2" sun_altitude_angle="60"/>
      <weather route_percentage="25" cloudiness="90" precipitation="0" fog_density="70" sun_altitude_angle="0"/>
      <weather route_percentage="38" cloudiness="90" precipitation="0" fog_density="70" sun_altitude_angle="0"/>
      <weather route_percentage="48" cloudiness="80" precipitation="60" fog_density="5" sun_altitude_angle="12"/>
      <weather route_percentage="100" cloudiness="80" precipitation="60" fog_density="5" sun_altitude_angle="12"/>
    </weathers>
  </route>
</routes>
