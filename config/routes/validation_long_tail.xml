<routes>
 <route id="validation-tail-0-0000" town="Town13">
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
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="420.7" y="-879.6" z="154.2" yaw="35.1" />
    <direction value="right" />
    <distance value="32" />
    <speed value="44" />
    <frequency from="85" to="188" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="59" fog_density="4" sun_altitude_angle="-75" sun_azimuth_angle="179" precipitation_deposits="86" wetness="86" wind_intensity="9" />
  </weathers>
 </route>
 <route id="validation-tail-0-0001" town="Town11">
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
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="5504.8" y="-5122.2" z="80.1" yaw="182.5" />
    <direction value="right" />
    <distance value="42" />
    <speed value="34" />
    <frequency from="109" to="212" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="0" sun_altitude_angle="-17" sun_azimuth_angle="218" precipitation_deposits="52" wetness="52" wind_intensity="42" />
  </weathers>
 </route>
 <route id="validation-tail-0-0002" town="Town11">
  <waypoints>
   <position x="380.7" y="-9648.1" z="248.8" />
   <position x="373.6" y="-9629.4" z="249.9" />
   <position x="366.4" y="-9610.7" z="251.0" />
   <position x="359.2" y="-9592.0" z="251.4" />
   <position x="352.0" y="-9573.4" z="251.5" />
   <position x="343.9" y="-9554.1" z="251.7" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="377.2" y="-9638.7" z="249.3" yaw="111.0" />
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
 <route id="validation-tail-0-0003" town="Town02">
  <waypoints>
   <position x="18.7" y="302.6" z="0.0" />
   <position x="0.5" y="301.9" z="0.0" />
   <position x="-3.4" y="286.7" z="0.0" />
   <position x="-3.4" y="266.7" z="0.0" />
   <position x="-3.4" y="246.7" z="0.0" />
   <position x="-3.4" y="223.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="5.7" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="56" />
    <speed value="30" />
    <frequency from="81" to="249" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="0" fog_density="8" sun_altitude_angle="6" sun_azimuth_angle="82" precipitation_deposits="0" wetness="0" wind_intensity="81" />
  </weathers>
 </route>
 <route id="validation-tail-0-0004" town="Town02">
  <waypoints>
   <position x="-7.4" y="220.2" z="0.0" />
   <position x="-7.4" y="240.2" z="0.0" />
   <position x="-7.4" y="260.2" z="0.0" />
   <position x="-7.4" y="280.2" z="0.0" />
   <position x="-6.5" y="300.4" z="0.0" />
   <position x="12.6" y="306.6" z="0.0" />
   <position x="18.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-7.4" y="230.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="32" />
    <duration value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="46" fog_density="46" sun_altitude_angle="41" sun_azimuth_angle="234" precipitation_deposits="91" wetness="91" wind_intensity="44" />
  </weathers>
 </route>
 <route id="validation-tail-0-0005" town="Town02">
  <waypoints>
   <position x="-7.5" y="201.2" z="0.0" />
   <position x="-7.4" y="221.2" z="0.0" />
   <position x="-7.4" y="241.2" z="0.0" />
   <position x="-7.4" y="261.2" z="0.0" />
   <position x="-7.4" y="281.2" z="0.0" />
   <position x="-3.4" y="304.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-7.4" y="213.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="53" />
    <duration value="24" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="1" sun_altitude_angle="74" sun_azimuth_angle="112" precipitation_deposits="0" wetness="0" wind_intensity="44" />
  </weathers>
 </route>
 <route id="validation-tail-0-0006" town="Town02">
  <waypoints>
   <position x="17.7" y="302.6" z="0.0" />
   <position x="-0.2" y="301.6" z="0.0" />
   <position x="-3.4" y="285.7" z="0.0" />
   <position x="-3.4" y="265.7" z="0.0" />
   <position x="-3.4" y="245.7" z="0.0" />
   <position x="-3.4" y="220.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="4.6" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="50" />
    <duration value="22" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="7" sun_altitude_angle="75" sun_azimuth_angle="86" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="validation-tail-0-0007" town="Town02">
  <waypoints>
   <position x="-3.4" y="296.8" z="0.0" />
   <position x="-3.4" y="277.7" z="0.0" />
   <position x="-3.4" y="257.7" z="0.0" />
   <position x="-3.4" y="237.7" z="0.0" />
   <position x="-3.4" y="217.7" z="0.0" />
   <position x="-3.5" y="204.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="-3.4" y="287.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="40" />
    <duration value="70" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="92" fog_density="6" sun_altitude_angle="-32" sun_azimuth_angle="39" precipitation_deposits="99" wetness="99" wind_intensity="34" />
  </weathers>
 </route>
 <route id="validation-tail-0-0008" town="Town02">
  <waypoints>
   <position x="-7.4" y="207.2" z="0.0" />
   <position x="-7.4" y="227.2" z="0.0" />
   <position x="-7.4" y="247.2" z="0.0" />
   <position x="-7.4" y="267.2" z="0.0" />
   <position x="-7.4" y="287.2" z="0.0" />
   <position x="2.2" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="-7.4" y="219.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="47" fog_density="7" sun_altitude_angle="84" sun_azimuth_angle="125" precipitation_deposits="69" wetness="69" wind_intensity="86" />
  </weathers>
 </route>
 <route id="validation-tail-0-0009" town="Town13">
  <waypoints>
   <position x="-808.8" y="-473.3" z="150.4" />
   <position x="-812.6" y="-453.7" z="150.3" />
   <position x="-816.5" y="-434.1" z="150.3" />
   <position x="-820.2" y="-414.4" z="150.3" />
   <position x="-823.8" y="-394.7" z="150.3" />
   <position x="-827.3" y="-375.0" z="150.3" />
   <position x="-828.3" y="-369.1" z="150.3" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="-810.7" y="-463.5" z="150.3" yaw="101.2" />
    <direction value="right" />
    <distance value="50" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="49" precipitation="0" fog_density="6" sun_altitude_angle="49" sun_azimuth_angle="101" precipitation_deposits="0" wetness="0" wind_intensity="34" />
  </weathers>
 </route>
 <route id="validation-tail-0-0010" town="Town11">
  <waypoints>
   <position x="6024.3" y="936.5" z="43.8" />
   <position x="6013.2" y="953.1" z="44.5" />
   <position x="6002.2" y="969.8" z="45.1" />
   <position x="5991.1" y="986.5" z="45.8" />
   <position x="5980.1" y="1003.1" z="46.1" />
   <position x="5969.0" y="1019.8" z="46.3" />
   <position x="5960.2" y="1033.1" z="46.3" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="6017.6" y="946.5" z="44.2" yaw="123.6" />
    <direction value="right" />
    <distance value="36" />
    <speed value="42" />
    <frequency from="76" to="185" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="18" precipitation="0" fog_density="0" sun_altitude_angle="69" sun_azimuth_angle="306" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
 <route id="validation-tail-0-0011" town="Town13">
  <waypoints>
   <position x="2348.0" y="4247.3" z="180.5" />
   <position x="2353.4" y="4266.4" z="180.7" />
   <position x="2358.6" y="4285.6" z="180.9" />
   <position x="2363.6" y="4304.9" z="181.1" />
   <position x="2368.3" y="4324.2" z="181.2" />
   <position x="2373.0" y="4344.6" z="181.4" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="2350.7" y="4256.8" z="180.6" yaw="74.2" />
    <direction value="right" />
    <distance value="35" />
    <speed value="37" />
    <frequency from="81" to="226" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="57" precipitation="38" fog_density="8" sun_altitude_angle="-55" sun_azimuth_angle="352" precipitation_deposits="93" wetness="93" wind_intensity="78" />
  </weathers>
 </route>
 <route id="validation-tail-0-0012" town="Town11">
  <waypoints>
   <position x="11030.5" y="3578.6" z="97.8" />
   <position x="11042.4" y="3562.5" z="99.9" />
   <position x="11053.6" y="3545.8" z="101.8" />
   <position x="11064.2" y="3528.8" z="103.2" />
   <position x="11074.1" y="3511.3" z="104.0" />
   <position x="11083.2" y="3493.5" z="104.5" />
   <position x="11091.2" y="3476.2" z="104.6" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="11036.5" y="3570.6" z="98.9" yaw="-53.7" />
    <direction value="right" />
    <distance value="34" />
    <speed value="27" />
    <frequency from="87" to="191" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="2" sun_altitude_angle="-19" sun_azimuth_angle="139" precipitation_deposits="0" wetness="0" wind_intensity="88" />
  </weathers>
 </route>
 <route id="validation-tail-0-0013" town="Town11">
  <waypoints>
   <position x="4713.4" y="-5594.4" z="103.9" />
   <position x="4697.7" y="-5582.1" z="104.5" />
   <position x="4681.6" y="-5570.2" z="105.7" />
   <position x="4665.5" y="-5558.4" z="107.3" />
   <position x="4649.4" y="-5546.6" z="109.1" />
   <position x="4633.2" y="-5534.8" z="111.0" />
   <position x="4620.1" y="-5525.7" z="112.4" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="4704.0" y="-5586.9" z="104.2" yaw="142.1" />
    <direction value="right" />
    <distance value="53" />
    <speed value="41" />
    <frequency from="70" to="203" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="54" fog_density="8" sun_altitude_angle="51" sun_azimuth_angle="326" precipitation_deposits="64" wetness="64" wind_intensity="97" />
  </weathers>
 </route>
 <route id="validation-tail-0-0014" town="Town13">
  <waypoints>
   <position x="2345.3" y="1713.0" z="163.2" />
   <position x="2325.3" y="1712.8" z="162.7" />
   <position x="2305.3" y="1712.6" z="162.1" />
   <position x="2285.3" y="1712.4" z="161.6" />
   <position x="2265.3" y="1712.2" z="161.0" />
   <position x="2253.3" y="1712.1" z="160.7" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="2332.3" y="1712.8" z="162.9" yaw="-179.5" />
    <direction value="right" />
    <distance value="27" />
    <duration value="51" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="32" precipitation="0" fog_density="1" sun_altitude_angle="-85" sun_azimuth_angle="321" precipitation_deposits="0" wetness="0" wind_intensity="89" />
  </weathers>
 </route>
 <route id="validation-tail-0-0015" town="Town13">
  <waypoints>
   <position x="-3864.5" y="4350.5" z="177.6" />
   <position x="-3864.9" y="4370.5" z="177.2" />
   <position x="-3865.4" y="4390.5" z="176.7" />
   <position x="-3865.9" y="4410.4" z="176.3" />
   <position x="-3866.4" y="4430.4" z="175.8" />
   <position x="-3866.9" y="4450.4" z="175.4" />
   <position x="-3867.2" y="4461.4" z="175.1" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-3864.7" y="4362.5" z="177.4" yaw="91.4" />
    <direction value="right" />
    <distance value="35" />
    <duration value="11" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="6" sun_altitude_angle="7" sun_azimuth_angle="138" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="validation-tail-0-0016" town="Town11">
  <waypoints>
   <position x="4916.2" y="-5773.0" z="102.0" />
   <position x="4935.8" y="-5771.7" z="102.0" />
   <position x="4954.6" y="-5766.2" z="101.9" />
   <position x="4971.9" y="-5757.0" z="101.6" />
   <position x="4986.8" y="-5744.3" z="100.8" />
   <position x="4998.5" y="-5731.9" z="100.1" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="4928.0" y="-5772.7" z="102.0" yaw="5.2" />
    <direction value="right" />
    <distance value="41" />
    <duration value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="5" sun_altitude_angle="62" sun_azimuth_angle="3" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="validation-tail-0-0017" town="Town11">
  <waypoints>
   <position x="6706.9" y="-325.8" z="43.5" />
   <position x="6696.9" y="-308.5" z="43.0" />
   <position x="6686.9" y="-291.1" z="42.7" />
   <position x="6676.9" y="-273.8" z="42.4" />
   <position x="6666.9" y="-256.5" z="42.2" />
   <position x="6660.9" y="-246.1" z="42.2" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="6700.9" y="-315.4" z="43.2" yaw="120.0" />
    <direction value="right" />
    <distance value="32" />
    <duration value="25" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="38" fog_density="70" sun_altitude_angle="74" sun_azimuth_angle="189" precipitation_deposits="44" wetness="44" wind_intensity="66" />
  </weathers>
 </route>
 <route id="validation-tail-0-0018" town="Town11">
  <waypoints>
   <position x="6502.0" y="2535.9" z="28.9" />
   <position x="6510.0" y="2517.6" z="28.3" />
   <position x="6518.1" y="2499.3" z="27.7" />
   <position x="6525.9" y="2480.8" z="27.3" />
   <position x="6533.1" y="2462.1" z="27.0" />
   <position x="6539.5" y="2443.1" z="27.0" />
   <position x="6542.7" y="2432.5" z="27.0" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="6506.8" y="2524.9" z="28.5" yaw="293.7" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="2" sun_altitude_angle="1" sun_azimuth_angle="38" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="validation-tail-0-0019" town="Town13">
  <waypoints>
   <position x="-3474.3" y="4770.6" z="172.4" />
   <position x="-3454.9" y="4767.4" z="172.8" />
   <position x="-3435.1" y="4764.2" z="173.1" />
   <position x="-3415.4" y="4760.9" z="173.4" />
   <position x="-3395.7" y="4757.6" z="173.8" />
   <position x="-3375.9" y="4754.4" z="174.1" />
   <position x="-3370.0" y="4753.4" z="174.2" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="-3461.4" y="4768.5" z="172.7" yaw="-9.4" />
    <direction value="right" />
    <distance value="26" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="2" sun_altitude_angle="-36" sun_azimuth_angle="180" precipitation_deposits="55" wetness="55" wind_intensity="14" />
  </weathers>
 </route>
 <route id="validation-tail-0-0020" town="Town02">
  <waypoints>
   <position x="13.7" y="302.6" z="0.0" />
   <position x="-2.5" y="299.6" z="0.0" />
   <position x="-3.4" y="281.7" z="0.0" />
   <position x="-3.4" y="261.7" z="0.0" />
   <position x="-3.4" y="241.7" z="0.0" />
   <position x="-3.4" y="221.7" z="0.0" />
   <position x="-3.5" y="203.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="2.8" y="302.5" z="0.0" yaw="185.6" />
    <direction value="right" />
    <distance value="55" />
    <speed value="30" />
    <frequency from="108" to="208" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="80" fog_density="90" sun_altitude_angle="76" sun_azimuth_angle="49" precipitation_deposits="95" wetness="95" wind_intensity="83" />
  </weathers>
 </route>
 <route id="validation-tail-0-0021" town="Town13">
  <waypoints>
   <position x="276.6" y="-978.0" z="156.9" />
   <position x="293.5" y="-967.2" z="156.6" />
   <position x="310.3" y="-956.5" z="156.3" />
   <position x="327.2" y="-945.7" z="156.0" />
   <position x="344.1" y="-935.0" z="155.7" />
   <position x="360.8" y="-924.2" z="155.3" />
   <position x="377.5" y="-913.3" z="155.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="286.7" y="-971.5" z="156.7" yaw="32.5" />
    <direction value="right" />
    <distance value="48" />
    <speed value="41" />
    <frequency from="98" to="219" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="8" sun_altitude_angle="-74" sun_azimuth_angle="168" precipitation_deposits="0" wetness="0" wind_intensity="25" />
  </weathers>
 </route>
 <route id="validation-tail-0-0022" town="Town13">
  <waypoints>
   <position x="6955.8" y="2610.8" z="167.1" />
   <position x="6964.3" y="2628.8" z="167.1" />
   <position x="6972.4" y="2647.0" z="167.1" />
   <position x="6980.1" y="2665.3" z="167.1" />
   <position x="6987.4" y="2683.8" z="167.1" />
   <position x="6995.4" y="2705.3" z="167.1" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="6961.0" y="2621.6" z="167.1" yaw="64.9" />
    <direction value="right" />
    <distance value="38" />
    <speed value="42" />
    <frequency from="108" to="184" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="74" precipitation="98" fog_density="2" sun_altitude_angle="56" sun_azimuth_angle="322" precipitation_deposits="75" wetness="75" wind_intensity="82" />
  </weathers>
 </route>
 <route id="validation-tail-0-0023" town="Town02">
  <waypoints>
   <position x="-3.4" y="296.8" z="0.0" />
   <position x="-3.4" y="277.7" z="0.0" />
   <position x="-3.4" y="257.7" z="0.0" />
   <position x="-3.4" y="237.7" z="0.0" />
   <position x="-3.4" y="217.7" z="0.0" />
   <position x="-3.5" y="198.2" z="0.0" />
   <position x="-3.5" y="181.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-3.4" y="285.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="50" />
    <speed value="39" />
    <frequency from="90" to="246" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="1" precipitation="0" fog_density="1" sun_altitude_angle="75" sun_azimuth_angle="188" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="validation-tail-0-0024" town="Town11">
  <waypoints>
   <position x="9411.1" y="1049.0" z="436.4" />
   <position x="9391.1" y="1053.0" z="436.7" />
   <position x="9373.4" y="1063.3" z="434.1" />
   <position x="9360.1" y="1079.1" z="429.0" />
   <position x="9363.2" y="1099.7" z="425.1" />
   <position x="9384.2" y="1108.0" z="422.1" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="9399.0" y="1050.7" z="436.8" yaw="167.3" />
    <direction value="right" />
    <distance value="42" />
    <duration value="60" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="33" fog_density="2" sun_altitude_angle="67" sun_azimuth_angle="55" precipitation_deposits="55" wetness="55" wind_intensity="71" />
  </weathers>
 </route>
 <route id="validation-tail-0-0025" town="Town13">
  <waypoints>
   <position x="-4445.3" y="3161.1" z="184.3" />
   <position x="-4465.3" y="3160.9" z="184.4" />
   <position x="-4485.3" y="3160.6" z="184.4" />
   <position x="-4505.3" y="3160.3" z="184.5" />
   <position x="-4525.3" y="3160.0" z="184.5" />
   <position x="-4545.3" y="3159.7" z="184.6" />
   <position x="-4554.3" y="3159.6" z="184.7" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-4457.3" y="3161.0" z="184.3" yaw="-179.2" />
    <direction value="right" />
    <distance value="46" />
    <duration value="19" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="44" fog_density="5" sun_altitude_angle="20" sun_azimuth_angle="45" precipitation_deposits="40" wetness="40" wind_intensity="42" />
  </weathers>
 </route>
 <route id="validation-tail-0-0026" town="Town11">
  <waypoints>
   <position x="10320.9" y="1022.1" z="412.9" />
   <position x="10340.1" y="1027.6" z="411.0" />
   <position x="10359.4" y="1033.0" z="408.6" />
   <position x="10378.6" y="1038.5" z="405.8" />
   <position x="10397.9" y="1043.9" z="402.8" />
   <position x="10417.4" y="1048.6" z="399.8" />
   <position x="10426.2" y="1050.5" z="398.4" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="10333.4" y="1025.7" z="411.7" yaw="15.9" />
    <direction value="right" />
    <distance value="29" />
    <duration value="54" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="34" fog_density="3" sun_altitude_angle="85" sun_azimuth_angle="168" precipitation_deposits="77" wetness="77" wind_intensity="82" />
  </weathers>
 </route>
 <route id="validation-tail-0-0027" town="Town02">
  <waypoints>
   <position x="-7.4" y="221.2" z="0.0" />
   <position x="-7.4" y="241.2" z="0.0" />
   <position x="-7.4" y="261.2" z="0.0" />
   <position x="-7.4" y="281.2" z="0.0" />
   <position x="-5.9" y="301.5" z="0.0" />
   <position x="13.6" y="306.6" z="0.0" />
   <position x="25.6" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="-7.4" y="234.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="55" />
    <duration value="69" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="0" sun_altitude_angle="39" sun_azimuth_angle="176" precipitation_deposits="0" wetness="0" wind_intensity="82" />
  </weathers>
 </route>
 <route id="validation-tail-0-0028" town="Town13">
  <waypoints>
   <position x="-4972.9" y="4877.2" z="172.8" />
   <position x="-4992.8" y="4878.8" z="173.2" />
   <position x="-5012.7" y="4880.3" z="173.7" />
   <position x="-5032.7" y="4881.9" z="174.1" />
   <position x="-5052.6" y="4883.4" z="174.5" />
   <position x="-5072.6" y="4885.0" z="174.9" />
   <position x="-5084.5" y="4885.9" z="175.2" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="-4983.8" y="4878.1" z="173.1" yaw="175.5" />
    <direction value="right" />
    <distance value="51" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="6" sun_altitude_angle="89" sun_azimuth_angle="55" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="validation-tail-0-0029" town="Town13">
  <waypoints>
   <position x="-5776.8" y="3907.5" z="173.1" />
   <position x="-5777.4" y="3887.5" z="172.8" />
   <position x="-5778.1" y="3867.5" z="172.5" />
   <position x="-5778.9" y="3847.5" z="172.3" />
   <position x="-5779.8" y="3827.5" z="172.0" />
   <position x="-5780.8" y="3806.5" z="171.8" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="-5777.1" y="3895.5" z="172.9" yaw="-91.9" />
    <direction value="right" />
    <distance value="56" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="81" precipitation="0" fog_density="67" sun_altitude_angle="53" sun_azimuth_angle="141" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="validation-tail-0-0030" town="Town13">
  <waypoints>
   <position x="774.6" y="-560.0" z="149.2" />
   <position x="787.5" y="-544.9" z="149.2" />
   <position x="800.3" y="-529.7" z="149.1" />
   <position x="812.9" y="-514.3" z="149.1" />
   <position x="825.4" y="-498.9" z="149.0" />
   <position x="837.7" y="-483.2" z="149.0" />
   <position x="841.9" y="-477.8" z="149.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="783.0" y="-550.2" z="149.2" yaw="49.5" />
    <direction value="right" />
    <distance value="30" />
    <speed value="40" />
    <frequency from="82" to="217" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="87" sun_altitude_angle="-59" sun_azimuth_angle="6" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="validation-tail-0-0031" town="Town02">
  <waypoints>
   <position x="4.6" y="302.6" z="0.0" />
   <position x="-3.4" y="291.7" z="0.0" />
   <position x="-3.4" y="271.7" z="0.0" />
   <position x="-3.4" y="251.7" z="0.0" />
   <position x="-3.4" y="231.7" z="0.0" />
   <position x="-3.4" y="206.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-3.4" y="296.8" z="0.0" yaw="267.0" />
    <direction value="right" />
    <distance value="39" />
    <speed value="30" />
    <frequency from="94" to="208" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="6" sun_altitude_angle="82" sun_azimuth_angle="291" precipitation_deposits="0" wetness="0" wind_intensity="72" />
  </weathers>
 </route>
 <route id="validation-tail-0-0032" town="Town02">
  <waypoints>
   <position x="-3.4" y="288.7" z="0.0" />
   <position x="-3.4" y="268.7" z="0.0" />
   <position x="-3.4" y="248.7" z="0.0" />
   <position x="-3.4" y="228.7" z="0.0" />
   <position x="-3.4" y="208.7" z="0.0" />
   <position x="-0.7" y="192.2" z="0.0" />
   <position x="14.4" y="191.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-3.4" y="277.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="40" />
    <speed value="27" />
    <frequency from="91" to="214" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="0" precipitation="0" fog_density="8" sun_altitude_angle="-16" sun_azimuth_angle="259" precipitation_deposits="0" wetness="0" wind_intensity="73" />
  </weathers>
 </route>
 <route id="validation-tail-0-0033" town="Town13">
  <waypoints>
   <position x="3952.2" y="113.8" z="180.5" />
   <position x="3937.8" y="100.0" z="180.5" />
   <position x="3923.4" y="86.1" z="180.6" />
   <position x="3909.0" y="72.2" z="180.6" />
   <position x="3894.6" y="58.4" z="180.7" />
   <position x="3880.2" y="44.5" z="180.7" />
   <position x="3870.1" y="34.8" z="180.7" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="3945.0" y="106.9" z="180.5" yaw="223.9" />
    <direction value="left" />
    <distance value="42" />
    <speed value="25" />
    <frequency from="95" to="259" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="30" fog_density="5" sun_altitude_angle="48" sun_azimuth_angle="283" precipitation_deposits="66" wetness="66" wind_intensity="87" />
  </weathers>
 </route>
 <route id="validation-tail-0-0034" town="Town02">
  <waypoints>
   <position x="-3.3" y="297.6" z="0.0" />
   <position x="-3.4" y="278.7" z="0.0" />
   <position x="-3.4" y="258.7" z="0.0" />
   <position x="-3.4" y="238.7" z="0.0" />
   <position x="-3.4" y="218.7" z="0.0" />
   <position x="-3.4" y="206.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-3.4" y="285.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="31" />
    <duration value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="10" sun_altitude_angle="64" sun_azimuth_angle="249" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="validation-tail-0-0035" town="Town11">
  <waypoints>
   <position x="1078.0" y="-9952.3" z="258.3" />
   <position x="1073.6" y="-9932.7" z="257.9" />
   <position x="1069.3" y="-9913.2" z="257.5" />
   <position x="1064.9" y="-9893.7" z="257.0" />
   <position x="1060.6" y="-9874.2" z="256.5" />
   <position x="1054.9" y="-9855.3" z="256.6" />
   <position x="1052.6" y="-9849.8" z="256.8" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="1075.6" y="-9941.5" z="258.1" yaw="102.6" />
    <direction value="right" />
    <distance value="29" />
    <duration value="10" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="57" fog_density="10" sun_altitude_angle="45" sun_azimuth_angle="245" precipitation_deposits="88" wetness="88" wind_intensity="40" />
  </weathers>
 </route>
 <route id="validation-tail-0-0036" town="Town02">
  <waypoints>
   <position x="12.7" y="302.6" z="0.0" />
   <position x="-2.8" y="298.9" z="0.0" />
   <position x="-3.4" y="280.7" z="0.0" />
   <position x="-3.4" y="260.7" z="0.0" />
   <position x="-3.4" y="240.7" z="0.0" />
   <position x="-3.4" y="220.7" z="0.0" />
   <position x="-3.4" y="210.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="2.8" y="302.5" z="0.0" yaw="185.6" />
    <direction value="right" />
    <distance value="38" />
    <duration value="18" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="0" fog_density="92" sun_altitude_angle="67" sun_azimuth_angle="296" precipitation_deposits="0" wetness="0" wind_intensity="80" />
  </weathers>
 </route>
 <route id="validation-tail-0-0037" town="Town02">
  <waypoints>
   <position x="-7.4" y="225.2" z="0.0" />
   <position x="-7.4" y="245.2" z="0.0" />
   <position x="-7.4" y="265.2" z="0.0" />
   <position x="-7.4" y="285.2" z="0.0" />
   <position x="-2.4" y="304.9" z="0.0" />
   <position x="14.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="-7.4" y="235.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="41" />
    <duration value="79" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="4" sun_altitude_angle="10" sun_azimuth_angle="320" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="validation-tail-0-0038" town="Town11">
  <waypoints>
   <position x="1842.7" y="1960.9" z="74.5" />
   <position x="1822.8" y="1963.0" z="74.9" />
   <position x="1803.0" y="1965.0" z="75.3" />
   <position x="1783.1" y="1967.1" z="75.7" />
   <position x="1763.2" y="1969.2" z="75.8" />
   <position x="1743.3" y="1971.2" z="75.9" />
   <position x="1737.3" y="1971.9" z="75.9" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="1832.8" y="1961.9" z="74.7" yaw="174.1" />
    <direction value="right" />
    <distance value="33" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="0" fog_density="9" sun_altitude_angle="-70" sun_azimuth_angle="78" precipitation_deposits="0" wetness="0" wind_intensity="13" snow="84" />
  </weathers>
 </route>
 <route id="validation-tail-0-0039" town="Town11">
  <waypoints>
   <position x="1248.1" y="-3303.4" z="109.2" />
   <position x="1241.2" y="-3322.1" z="109.0" />
   <position x="1234.3" y="-3340.9" z="109.0" />
   <position x="1227.4" y="-3359.7" z="109.3" />
   <position x="1220.4" y="-3378.4" z="109.8" />
   <position x="1212.6" y="-3400.0" z="110.5" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="1244.7" y="-3312.7" z="109.1" yaw="249.8" />
    <direction value="right" />
    <distance value="55" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="0" fog_density="10" sun_altitude_angle="81" sun_azimuth_angle="345" precipitation_deposits="0" wetness="0" wind_intensity="86" snow="73" />
  </weathers>
 </route>
 <route id="validation-tail-0-0040" town="Town11">
  <waypoints>
   <position x="6808.0" y="-322.6" z="46.4" />
   <position x="6826.1" y="-314.1" z="45.7" />
   <position x="6844.2" y="-305.6" z="45.1" />
   <position x="6862.3" y="-297.1" z="44.5" />
   <position x="6880.4" y="-288.6" z="43.9" />
   <position x="6898.5" y="-280.1" z="43.3" />
   <position x="6909.4" y="-275.0" z="42.9" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="6817.9" y="-317.9" z="46.0" yaw="25.2" />
    <direction value="right" />
    <distance value="29" />
    <speed value="36" />
    <frequency from="85" to="228" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="39" fog_density="8" sun_altitude_angle="77" sun_azimuth_angle="115" precipitation_deposits="98" wetness="98" wind_intensity="38" />
  </weathers>
 </route>
 <route id="validation-tail-0-0041" town="Town02">
  <waypoints>
   <position x="-7.4" y="214.2" z="0.0" />
   <position x="-7.4" y="234.2" z="0.0" />
   <position x="-7.4" y="254.2" z="0.0" />
   <position x="-7.4" y="274.2" z="0.0" />
   <position x="-7.4" y="294.2" z="0.0" />
   <position x="6.6" y="306.6" z="0.0" />
   <position x="18.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-7.4" y="227.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="37" />
    <speed value="34" />
    <frequency from="95" to="191" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="3" sun_altitude_angle="68" sun_azimuth_angle="246" precipitation_deposits="0" wetness="0" wind_intensity="12" />
  </weathers>
 </route>
 <route id="validation-tail-0-0042" town="Town02">
  <waypoints>
   <position x="-7.4" y="221.2" z="0.0" />
   <position x="-7.4" y="241.2" z="0.0" />
   <position x="-7.4" y="261.2" z="0.0" />
   <position x="-7.4" y="281.2" z="0.0" />
   <position x="-5.9" y="301.5" z="0.0" />
   <position x="17.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-7.4" y="232.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="44" />
    <speed value="30" />
    <frequency from="82" to="191" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="85" sun_altitude_angle="76" sun_azimuth_angle="97" precipitation_deposits="0" wetness="0" wind_intensity="46" />
  </weathers>
 </route>
 <route id="validation-tail-0-0043" town="Town02">
  <waypoints>
   <position x="-7.5" y="205.2" z="0.0" />
   <position x="-7.4" y="225.2" z="0.0" />
   <position x="-7.4" y="245.2" z="0.0" />
   <position x="-7.4" y="265.2" z="0.0" />
   <position x="-7.4" y="285.2" z="0.0" />
   <position x="1.0" y="306.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-7.4" y="218.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="47" />
    <speed value="31" />
    <frequency from="82" to="196" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="48" fog_density="5" sun_altitude_angle="39" sun_azimuth_angle="189" precipitation_deposits="76" wetness="76" wind_intensity="56" />
  </weathers>
 </route>
 <route id="validation-tail-0-0044" town="Town02">
  <waypoints>
   <position x="-7.5" y="203.2" z="0.0" />
   <position x="-7.4" y="223.2" z="0.0" />
   <position x="-7.4" y="243.2" z="0.0" />
   <position x="-7.4" y="263.2" z="0.0" />
   <position x="-7.4" y="283.2" z="0.0" />
   <position x="-7.4" y="292.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-7.4" y="215.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="27" />
    <duration value="10" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="68" precipitation="0" fog_density="7" sun_altitude_angle="66" sun_azimuth_angle="111" precipitation_deposits="0" wetness="0" wind_intensity="94" snow="51" />
  </weathers>
 </route>
 <route id="validation-tail-0-0045" town="Town13">
  <waypoints>
   <position x="219.6" y="1124.4" z="148.5" />
   <position x="199.8" y="1121.6" z="148.5" />
   <position x="180.1" y="1118.4" z="148.6" />
   <position x="160.4" y="1115.0" z="148.7" />
   <position x="140.8" y="1111.3" z="148.7" />
   <position x="131.0" y="1109.3" z="148.8" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="209.7" y="1123.0" z="148.5" yaw="188.3" />
    <direction value="right" />
    <distance value="48" />
    <duration value="85" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="0" sun_altitude_angle="54" sun_azimuth_angle="127" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="validation-tail-0-0046" town="Town11">
  <waypoints>
   <position x="7680.2" y="-9855.3" z="118.0" />
   <position x="7683.5" y="-9835.5" z="117.6" />
   <position x="7686.8" y="-9815.8" z="117.5" />
   <position x="7690.1" y="-9796.1" z="117.5" />
   <position x="7693.4" y="-9776.4" z="117.5" />
   <position x="7696.1" y="-9760.6" z="117.5" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="7682.4" y="-9842.5" z="117.8" yaw="80.5" />
    <direction value="right" />
    <distance value="56" />
    <duration value="8" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="5" sun_altitude_angle="47" sun_azimuth_angle="88" precipitation_deposits="80" wetness="80" wind_intensity="86" />
  </weathers>
 </route>
 <route id="validation-tail-0-0047" town="Town11">
  <waypoints>
   <position x="6280.9" y="3167.5" z="33.5" />
   <position x="6280.4" y="3147.6" z="33.3" />
   <position x="6280.7" y="3127.7" z="33.0" />
   <position x="6281.8" y="3107.8" z="32.5" />
   <position x="6283.6" y="3088.0" z="32.1" />
   <position x="6285.0" y="3077.1" z="31.9" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="6280.5" y="3156.6" z="33.4" yaw="268.6" />
    <direction value="right" />
    <distance value="26" />
    <duration value="81" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="4" sun_altitude_angle="39" sun_azimuth_angle="129" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="validation-tail-0-0048" town="Town02">
  <waypoints>
   <position x="8.7" y="302.6" z="0.0" />
   <position x="-3.4" y="295.9" z="0.0" />
   <position x="-3.4" y="276.7" z="0.0" />
   <position x="-3.4" y="256.7" z="0.0" />
   <position x="-3.4" y="236.7" z="0.0" />
   <position x="-3.4" y="216.7" z="0.0" />
   <position x="-3.5" y="205.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="-3.1" y="298.3" z="0.0" yaw="251.7" />
    <direction value="right" />
    <distance value="35" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="2" sun_altitude_angle="7" sun_azimuth_angle="73" precipitation_deposits="0" wetness="0" wind_intensity="72" />
  </weathers>
 </route>
 <route id="validation-tail-0-0049" town="Town11">
  <waypoints>
   <position x="-1307.9" y="-9036.4" z="228.6" />
   <position x="-1310.0" y="-9016.5" z="228.4" />
   <position x="-1312.0" y="-8996.6" z="228.2" />
   <position x="-1314.1" y="-8976.7" z="228.2" />
   <position x="-1316.1" y="-8956.8" z="228.2" />
   <position x="-1318.5" y="-8934.9" z="228.1" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="-1308.9" y="-9026.4" z="228.5" yaw="95.9" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="15" precipitation="0" fog_density="3" sun_altitude_angle="71" sun_azimuth_angle="52" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="validation-tail-0-0050" town="Town13">
  <waypoints>
   <position x="5747.3" y="4129.4" z="159.4" />
   <position x="5727.2" y="4130.6" z="159.3" />
   <position x="5707.3" y="4132.8" z="159.2" />
   <position x="5687.5" y="4136.1" z="159.1" />
   <position x="5667.9" y="4140.5" z="159.0" />
   <position x="5648.5" y="4145.9" z="159.0" />
   <position x="5628.6" y="4152.8" z="158.9" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="5736.2" y="4129.9" z="159.3" yaw="176.5" />
    <direction value="left" />
    <distance value="42" />
    <speed value="27" />
    <frequency from="75" to="190" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="34" fog_density="9" sun_altitude_angle="80" sun_azimuth_angle="196" precipitation_deposits="64" wetness="64" wind_intensity="69" />
  </weathers>
 </route>
 <route id="validation-tail-0-0051" town="Town11">
  <waypoints>
   <position x="8559.8" y="-3007.5" z="55.1" />
   <position x="8571.0" y="-3024.1" z="55.1" />
   <position x="8582.2" y="-3040.6" z="55.2" />
   <position x="8593.4" y="-3057.2" z="55.4" />
   <position x="8604.6" y="-3073.8" z="55.6" />
   <position x="8615.8" y="-3090.3" z="55.8" />
   <position x="8627.6" y="-3107.7" z="55.9" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="8567.1" y="-3018.3" z="55.1" yaw="-55.9" />
    <direction value="right" />
    <distance value="39" />
    <speed value="35" />
    <frequency from="86" to="228" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="33" precipitation="0" fog_density="9" sun_altitude_angle="72" sun_azimuth_angle="45" precipitation_deposits="0" wetness="0" wind_intensity="83" />
  </weathers>
 </route>
 <route id="validation-tail-0-0052" town="Town11">
  <waypoints>
   <position x="-6700.0" y="-11400.6" z="429.6" />
   <position x="-6698.6" y="-11420.6" z="430.1" />
   <position x="-6697.2" y="-11440.5" z="430.4" />
   <position x="-6695.8" y="-11460.5" z="430.4" />
   <position x="-6694.3" y="-11480.4" z="430.4" />
   <position x="-6692.9" y="-11500.4" z="430.3" />
   <position x="-6691.5" y="-11521.3" z="430.2" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-6699.3" y="-11410.6" z="429.9" yaw="274.0" />
    <direction value="right" />
    <distance value="55" />
    <speed value="45" />
    <frequency from="89" to="219" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="0" fog_density="10" sun_altitude_angle="-34" sun_azimuth_angle="313" precipitation_deposits="0" wetness="0" wind_intensity="21" snow="67" />
  </weathers>
 </route>
 <route id="validation-tail-0-0053" town="Town13">
  <waypoints>
   <position x="917.3" y="-386.1" z="148.7" />
   <position x="928.4" y="-369.5" z="148.7" />
   <position x="939.4" y="-352.9" z="148.6" />
   <position x="950.2" y="-336.1" z="148.6" />
   <position x="960.9" y="-319.3" z="148.6" />
   <position x="971.3" y="-302.3" z="148.5" />
   <position x="978.6" y="-290.3" z="148.5" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="923.4" y="-377.0" z="148.7" yaw="56.0" />
    <direction value="left" />
    <distance value="36" />
    <speed value="36" />
    <frequency from="104" to="215" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="0" fog_density="1" sun_altitude_angle="70" sun_azimuth_angle="243" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="validation-tail-0-0054" town="Town13">
  <waypoints>
   <position x="-446.3" y="-1033.3" z="160.8" />
   <position x="-433.0" y="-1048.4" z="161.7" />
   <position x="-420.3" y="-1063.9" z="162.7" />
   <position x="-408.1" y="-1079.8" z="163.7" />
   <position x="-396.3" y="-1096.0" z="164.7" />
   <position x="-388.4" y="-1107.7" z="165.4" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-438.3" y="-1042.3" z="161.3" yaw="-48.9" />
    <direction value="right" />
    <distance value="43" />
    <duration value="31" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="6" sun_altitude_angle="-83" sun_azimuth_angle="283" precipitation_deposits="0" wetness="0" wind_intensity="20" />
  </weathers>
 </route>
 <route id="validation-tail-0-0055" town="Town13">
  <waypoints>
   <position x="3957.7" y="1479.3" z="177.6" />
   <position x="3943.0" y="1492.9" z="177.6" />
   <position x="3928.3" y="1506.4" z="177.6" />
   <position x="3913.6" y="1520.0" z="177.5" />
   <position x="3898.9" y="1533.5" z="177.4" />
   <position x="3881.2" y="1549.8" z="177.3" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="3950.4" y="1486.1" z="177.6" yaw="137.3" />
    <direction value="right" />
    <distance value="33" />
    <duration value="73" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="3" sun_altitude_angle="36" sun_azimuth_angle="141" precipitation_deposits="0" wetness="0" wind_intensity="67" />
  </weathers>
 </route>
 <route id="validation-tail-0-0056" town="Town11">
  <waypoints>
   <position x="10827.0" y="2327.7" z="159.9" />
   <position x="10816.0" y="2344.6" z="156.2" />
   <position x="10806.5" y="2362.4" z="154.0" />
   <position x="10798.5" y="2380.9" z="153.2" />
   <position x="10792.2" y="2400.0" z="153.1" />
   <position x="10786.8" y="2423.6" z="153.3" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="10820.2" y="2337.8" z="157.6" yaw="122.6" />
    <direction value="right" />
    <distance value="39" />
    <duration value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="67" fog_density="10" sun_altitude_angle="67" sun_azimuth_angle="266" precipitation_deposits="49" wetness="49" wind_intensity="62" />
  </weathers>
 </route>
 <route id="validation-tail-0-0057" town="Town13">
  <waypoints>
   <position x="655.7" y="-685.5" z="149.7" />
   <position x="670.0" y="-671.6" z="149.6" />
   <position x="684.0" y="-657.6" z="149.6" />
   <position x="698.0" y="-643.4" z="149.5" />
   <position x="711.8" y="-629.1" z="149.5" />
   <position x="725.4" y="-614.7" z="149.4" />
   <position x="732.8" y="-606.7" z="149.4" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="665.0" y="-676.5" z="149.6" yaw="44.4" />
    <direction value="right" />
    <distance value="38" />
    <duration value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="68" fog_density="78" sun_altitude_angle="35" sun_azimuth_angle="182" precipitation_deposits="77" wetness="77" wind_intensity="52" />
  </weathers>
 </route>
 <route id="validation-tail-0-0058" town="Town13">
  <waypoints>
   <position x="1829.8" y="3350.8" z="166.6" />
   <position x="1842.9" y="3365.8" z="166.7" />
   <position x="1855.9" y="3381.0" z="166.8" />
   <position x="1868.8" y="3396.2" z="167.0" />
   <position x="1881.6" y="3411.5" z="167.1" />
   <position x="1897.4" y="3430.7" z="167.3" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="1838.3" y="3360.6" z="166.7" yaw="48.9" />
    <direction value="right" />
    <distance value="32" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="0" fog_density="53" sun_altitude_angle="66" sun_azimuth_angle="188" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="validation-tail-0-0059" town="Town11">
  <waypoints>
   <position x="-3960.6" y="-14978.1" z="373.7" />
   <position x="-3973.1" y="-14962.4" z="373.3" />
   <position x="-3985.1" y="-14946.2" z="372.2" />
   <position x="-3996.6" y="-14929.9" z="370.2" />
   <position x="-4008.1" y="-14913.6" z="367.6" />
   <position x="-4019.7" y="-14897.3" z="364.4" />
   <position x="-4027.2" y="-14886.6" z="362.0" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="-3966.9" y="-14970.3" z="373.5" yaw="128.7" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="9" sun_altitude_angle="63" sun_azimuth_angle="158" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="validation-tail-0-0060" town="Town13">
  <waypoints>
   <position x="1988.3" y="3513.2" z="168.3" />
   <position x="1976.2" y="3497.1" z="168.1" />
   <position x="1964.1" y="3481.1" z="168.0" />
   <position x="1951.8" y="3465.2" z="167.8" />
   <position x="1939.4" y="3449.4" z="167.6" />
   <position x="1925.6" y="3432.1" z="167.4" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="1981.7" y="3504.3" z="168.2" yaw="233.1" />
    <direction value="right" />
    <distance value="47" />
    <speed value="34" />
    <frequency from="95" to="219" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="57" fog_density="5" sun_altitude_angle="64" sun_azimuth_angle="136" precipitation_deposits="47" wetness="47" wind_intensity="83" />
  </weathers>
 </route>
 <route id="validation-tail-0-0061" town="Town13">
  <waypoints>
   <position x="-3933.4" y="3656.1" z="186.3" />
   <position x="-3933.7" y="3676.1" z="186.3" />
   <position x="-3933.9" y="3696.1" z="186.3" />
   <position x="-3934.2" y="3716.1" z="186.3" />
   <position x="-3934.4" y="3736.1" z="186.3" />
   <position x="-3934.6" y="3756.2" z="186.2" />
   <position x="-3934.0" y="3768.3" z="186.2" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-3933.6" y="3668.1" z="186.3" yaw="90.7" />
    <direction value="right" />
    <distance value="47" />
    <speed value="39" />
    <frequency from="101" to="199" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="3" sun_altitude_angle="88" sun_azimuth_angle="315" precipitation_deposits="0" wetness="0" wind_intensity="24" />
  </weathers>
 </route>
 <route id="validation-tail-0-0062" town="Town13">
  <waypoints>
   <position x="5618.7" y="3982.6" z="158.7" />
   <position x="5638.7" y="3982.5" z="158.7" />
   <position x="5658.7" y="3982.4" z="158.7" />
   <position x="5678.7" y="3982.3" z="158.7" />
   <position x="5698.7" y="3982.2" z="158.7" />
   <position x="5717.7" y="3982.1" z="158.8" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="5628.7" y="3982.6" z="158.7" yaw="-0.3" />
    <direction value="right" />
    <distance value="48" />
    <speed value="35" />
    <frequency from="108" to="216" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="47" fog_density="100" sun_altitude_angle="-82" sun_azimuth_angle="269" precipitation_deposits="53" wetness="53" wind_intensity="14" />
  </weathers>
 </route>
 <route id="validation-tail-0-0063" town="Town11">
  <waypoints>
   <position x="-852.1" y="-6666.3" z="212.0" />
   <position x="-863.4" y="-6682.8" z="211.8" />
   <position x="-874.0" y="-6699.6" z="212.3" />
   <position x="-883.9" y="-6716.9" z="213.4" />
   <position x="-893.2" y="-6734.5" z="214.9" />
   <position x="-901.7" y="-6752.5" z="216.5" />
   <position x="-908.2" y="-6767.2" z="217.4" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-858.9" y="-6676.1" z="211.8" yaw="-124.3" />
    <direction value="right" />
    <distance value="45" />
    <speed value="35" />
    <frequency from="100" to="256" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="8" sun_altitude_angle="81" sun_azimuth_angle="135" precipitation_deposits="0" wetness="0" wind_intensity="66" />
  </weathers>
 </route>
 <route id="validation-tail-0-0064" town="Town13">
  <waypoints>
   <position x="2012.5" y="3588.4" z="169.1" />
   <position x="2023.9" y="3604.8" z="169.4" />
   <position x="2035.2" y="3621.2" z="169.6" />
   <position x="2046.4" y="3637.7" z="169.9" />
   <position x="2057.4" y="3654.2" z="170.1" />
   <position x="2070.5" y="3674.2" z="170.4" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="2019.9" y="3599.0" z="169.3" yaw="55.1" />
    <direction value="right" />
    <distance value="36" />
    <duration value="88" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="15" precipitation="0" fog_density="5" sun_altitude_angle="-86" sun_azimuth_angle="298" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="validation-tail-0-0065" town="Town02">
  <waypoints>
   <position x="-7.4" y="229.2" z="0.0" />
   <position x="-7.4" y="249.2" z="0.0" />
   <position x="-7.4" y="269.2" z="0.0" />
   <position x="-7.4" y="289.2" z="0.0" />
   <position x="2.2" y="306.5" z="0.0" />
   <position x="11.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-7.4" y="242.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="38" />
    <duration value="77" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="76" fog_density="10" sun_altitude_angle="-34" sun_azimuth_angle="160" precipitation_deposits="97" wetness="97" wind_intensity="64" />
  </weathers>
 </route>
 <route id="validation-tail-0-0066" town="Town11">
  <waypoints>
   <position x="8491.0" y="-3456.8" z="53.7" />
   <position x="8510.9" y="-3455.2" z="53.9" />
   <position x="8530.6" y="-3452.7" z="54.0" />
   <position x="8550.3" y="-3449.4" z="54.3" />
   <position x="8569.7" y="-3445.1" z="54.6" />
   <position x="8586.1" y="-3440.8" z="55.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="8501.9" y="-3456.0" z="53.8" yaw="4.7" />
    <direction value="right" />
    <distance value="52" />
    <duration value="20" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="85" fog_density="67" sun_altitude_angle="-83" sun_azimuth_angle="236" precipitation_deposits="52" wetness="52" wind_intensity="89" />
  </weathers>
 </route>
 <route id="validation-tail-0-0067" town="Town13">
  <waypoints>
   <position x="1809.9" y="6451.1" z="148.7" />
   <position x="1789.9" y="6451.0" z="148.6" />
   <position x="1769.9" y="6450.9" z="148.5" />
   <position x="1749.9" y="6450.8" z="148.4" />
   <position x="1729.9" y="6450.8" z="148.4" />
   <position x="1716.9" y="6450.7" z="148.3" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="1796.9" y="6451.0" z="148.6" yaw="-179.8" />
    <direction value="right" />
    <distance value="51" />
    <duration value="18" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="2" sun_altitude_angle="84" sun_azimuth_angle="128" precipitation_deposits="88" wetness="88" wind_intensity="44" />
  </weathers>
 </route>
 <route id="validation-tail-0-0068" town="Town13">
  <waypoints>
   <position x="-1504.0" y="-956.0" z="151.4" />
   <position x="-1523.7" y="-959.7" z="151.5" />
   <position x="-1543.3" y="-963.4" z="151.6" />
   <position x="-1563.1" y="-966.8" z="151.7" />
   <position x="-1582.8" y="-970.1" z="151.8" />
   <position x="-1605.5" y="-973.7" z="151.9" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="-1513.8" y="-957.9" z="151.5" yaw="190.8" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="95" fog_density="81" sun_altitude_angle="54" sun_azimuth_angle="315" precipitation_deposits="54" wetness="54" wind_intensity="70" />
  </weathers>
 </route>
 <route id="validation-tail-0-0069" town="Town11">
  <waypoints>
   <position x="-7506.9" y="-4450.2" z="213.5" />
   <position x="-7490.4" y="-4438.7" z="213.6" />
   <position x="-7473.7" y="-4427.8" z="214.1" />
   <position x="-7457.0" y="-4416.8" z="214.6" />
   <position x="-7440.2" y="-4405.9" z="215.0" />
   <position x="-7428.5" y="-4398.2" z="215.1" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="-7496.2" y="-4442.7" z="213.5" yaw="34.6" />
    <direction value="right" />
    <distance value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="75" sun_altitude_angle="-38" sun_azimuth_angle="339" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="validation-tail-0-0070" town="Town11">
  <waypoints>
   <position x="8959.3" y="-6382.1" z="79.9" />
   <position x="8963.9" y="-6362.7" z="79.7" />
   <position x="8968.5" y="-6343.2" z="79.5" />
   <position x="8973.1" y="-6323.7" z="79.3" />
   <position x="8977.7" y="-6304.3" z="79.1" />
   <position x="8982.3" y="-6284.8" z="78.8" />
   <position x="8986.7" y="-6266.3" z="78.5" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="8962.3" y="-6369.5" z="79.8" yaw="76.7" />
    <direction value="right" />
    <distance value="52" />
    <speed value="32" />
    <frequency from="91" to="188" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="7" sun_altitude_angle="61" sun_azimuth_angle="207" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="validation-tail-0-0071" town="Town02">
  <waypoints>
   <position x="-7.4" y="211.2" z="0.0" />
   <position x="-7.4" y="231.2" z="0.0" />
   <position x="-7.4" y="251.2" z="0.0" />
   <position x="-7.4" y="271.2" z="0.0" />
   <position x="-7.4" y="291.2" z="0.0" />
   <position x="4.4" y="306.6" z="0.0" />
   <position x="24.6" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-7.4" y="222.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="49" />
    <speed value="26" />
    <frequency from="98" to="248" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="6" sun_altitude_angle="78" sun_azimuth_angle="268" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="validation-tail-0-0072" town="Town11">
  <waypoints>
   <position x="7095.8" y="-1949.6" z="54.7" />
   <position x="7104.4" y="-1967.7" z="54.6" />
   <position x="7113.0" y="-1985.7" z="54.4" />
   <position x="7121.6" y="-2003.8" z="54.3" />
   <position x="7130.2" y="-2021.8" z="54.2" />
   <position x="7140.6" y="-2043.5" z="54.2" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="7101.4" y="-1961.4" z="54.6" yaw="-64.5" />
    <direction value="right" />
    <distance value="47" />
    <speed value="31" />
    <frequency from="107" to="251" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="0" fog_density="3" sun_altitude_angle="90" sun_azimuth_angle="272" precipitation_deposits="0" wetness="0" wind_intensity="18" snow="97" />
  </weathers>
 </route>
 <route id="validation-tail-0-0073" town="Town11">
  <waypoints>
   <position x="10123.6" y="-3019.0" z="96.2" />
   <position x="10106.8" y="-3007.4" z="93.8" />
   <position x="10094.4" y="-2991.0" z="91.1" />
   <position x="10087.9" y="-2971.6" z="88.6" />
   <position x="10087.7" y="-2951.2" z="87.1" />
   <position x="10094.0" y="-2931.7" z="86.4" />
   <position x="10097.4" y="-2924.6" z="86.1" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="10112.2" y="-3012.1" z="94.7" yaw="142.6" />
    <direction value="right" />
    <distance value="35" />
    <speed value="29" />
    <frequency from="109" to="213" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="8" sun_altitude_angle="67" sun_azimuth_angle="300" precipitation_deposits="83" wetness="83" wind_intensity="62" />
  </weathers>
 </route>
 <route id="validation-tail-0-0074" town="Town13">
  <waypoints>
   <position x="3614.3" y="1799.4" z="175.4" />
   <position x="3629.0" y="1785.9" z="175.4" />
   <position x="3643.7" y="1772.3" z="175.5" />
   <position x="3658.4" y="1758.8" z="175.6" />
   <position x="3673.2" y="1745.2" z="175.7" />
   <position x="3687.1" y="1732.4" z="175.7" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="3621.7" y="1792.7" z="175.4" yaw="-42.7" />
    <direction value="right" />
    <distance value="52" />
    <duration value="15" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="2" sun_altitude_angle="11" sun_azimuth_angle="193" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="validation-tail-0-0075" town="Town13">
  <waypoints>
   <position x="2436.1" y="4682.0" z="180.0" />
   <position x="2435.4" y="4661.8" z="180.2" />
   <position x="2434.6" y="4641.7" z="180.5" />
   <position x="2433.5" y="4621.6" z="180.7" />
   <position x="2432.2" y="4601.5" z="180.9" />
   <position x="2430.7" y="4581.4" z="181.0" />
   <position x="2430.1" y="4574.4" z="181.1" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="2435.7" y="4668.9" z="180.1" yaw="268.1" />
    <direction value="right" />
    <distance value="28" />
    <duration value="87" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="30" fog_density="9" sun_altitude_angle="-26" sun_azimuth_angle="150" precipitation_deposits="49" wetness="49" wind_intensity="7" />
  </weathers>
 </route>
 <route id="validation-tail-0-0076" town="Town02">
  <waypoints>
   <position x="-3.4" y="280.7" z="0.0" />
   <position x="-3.4" y="260.7" z="0.0" />
   <position x="-3.4" y="240.7" z="0.0" />
   <position x="-3.4" y="220.7" z="0.0" />
   <position x="-3.5" y="200.7" z="0.0" />
   <position x="4.4" y="191.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-3.4" y="270.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="37" />
    <duration value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="0" sun_altitude_angle="46" sun_azimuth_angle="259" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="validation-tail-0-0077" town="Town13">
  <waypoints>
   <position x="1450.3" y="1113.9" z="157.0" />
   <position x="1470.3" y="1113.2" z="156.8" />
   <position x="1490.3" y="1112.4" z="156.5" />
   <position x="1510.3" y="1111.6" z="156.1" />
   <position x="1530.2" y="1110.9" z="155.7" />
   <position x="1550.2" y="1110.1" z="155.3" />
   <position x="1560.2" y="1109.7" z="155.1" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="1460.3" y="1113.5" z="156.9" yaw="357.8" />
    <direction value="right" />
    <distance value="46" />
    <duration value="69" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="4" sun_altitude_angle="85" sun_azimuth_angle="202" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="validation-tail-0-0078" town="Town11">
  <waypoints>
   <position x="6954.0" y="-691.6" z="44.3" />
   <position x="6971.4" y="-683.5" z="44.6" />
   <position x="6989.5" y="-675.1" z="45.0" />
   <position x="7007.7" y="-666.7" z="45.3" />
   <position x="7025.8" y="-658.3" z="45.1" />
   <position x="7044.9" y="-649.5" z="44.6" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="6964.1" y="-686.9" z="44.5" yaw="24.8" />
    <direction value="right" />
    <distance value="30" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="70" sun_altitude_angle="51" sun_azimuth_angle="205" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="validation-tail-0-0079" town="Town11">
  <waypoints>
   <position x="1942.9" y="-2587.4" z="101.2" />
   <position x="1958.6" y="-2575.1" z="100.0" />
   <position x="1973.7" y="-2562.2" z="98.8" />
   <position x="1988.5" y="-2548.8" z="97.7" />
   <position x="2003.4" y="-2535.3" z="96.8" />
   <position x="2018.2" y="-2521.9" z="96.0" />
   <position x="2023.4" y="-2517.2" z="95.8" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="1952.4" y="-2580.1" z="100.5" yaw="38.4" />
    <direction value="right" />
    <distance value="34" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="6" sun_altitude_angle="44" sun_azimuth_angle="178" precipitation_deposits="0" wetness="0" wind_intensity="52" />
  </weathers>
 </route>
 <route id="validation-tail-0-0080" town="Town13">
  <waypoints>
   <position x="-1798.3" y="-996.1" z="153.2" />
   <position x="-1818.3" y="-997.6" z="153.4" />
   <position x="-1838.2" y="-999.0" z="153.5" />
   <position x="-1858.2" y="-1000.1" z="153.7" />
   <position x="-1878.2" y="-1001.2" z="153.9" />
   <position x="-1898.2" y="-1002.0" z="154.1" />
   <position x="-1918.2" y="-1002.7" z="154.3" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-1809.3" y="-997.0" z="153.3" yaw="184.2" />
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
 <route id="validation-tail-0-0081" town="Town11">
  <waypoints>
   <position x="915.0" y="-13546.4" z="251.5" />
   <position x="895.1" y="-13544.5" z="252.9" />
   <position x="875.2" y="-13542.6" z="254.3" />
   <position x="855.3" y="-13540.6" z="255.6" />
   <position x="835.4" y="-13538.7" z="256.9" />
   <position x="815.5" y="-13536.7" z="258.1" />
   <position x="800.6" y="-13535.3" z="259.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="905.1" y="-13545.5" z="252.2" yaw="174.4" />
    <direction value="right" />
    <distance value="31" />
    <speed value="33" />
    <frequency from="102" to="193" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="54" fog_density="5" sun_altitude_angle="47" sun_azimuth_angle="191" precipitation_deposits="54" wetness="54" wind_intensity="20" />
  </weathers>
 </route>
 <route id="validation-tail-0-0082" town="Town02">
  <waypoints>
   <position x="25.7" y="302.5" z="0.0" />
   <position x="5.7" y="302.6" z="0.0" />
   <position x="-3.4" y="293.7" z="0.0" />
   <position x="-3.4" y="273.7" z="0.0" />
   <position x="-3.4" y="253.7" z="0.0" />
   <position x="-3.4" y="233.7" z="0.0" />
   <position x="-3.4" y="221.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="14.7" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="51" />
    <speed value="30" />
    <frequency from="97" to="256" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="3" sun_altitude_angle="56" sun_azimuth_angle="124" precipitation_deposits="0" wetness="0" wind_intensity="17" />
  </weathers>
 </route>
 <route id="validation-tail-0-0083" town="Town02">
  <waypoints>
   <position x="23.7" y="302.5" z="0.0" />
   <position x="4.6" y="302.6" z="0.0" />
   <position x="-3.4" y="291.7" z="0.0" />
   <position x="-3.4" y="271.7" z="0.0" />
   <position x="-3.4" y="251.7" z="0.0" />
   <position x="-3.4" y="231.7" z="0.0" />
   <position x="-3.4" y="220.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="13.7" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="47" />
    <speed value="37" />
    <frequency from="79" to="221" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="7" precipitation="0" fog_density="9" sun_altitude_angle="44" sun_azimuth_angle="326" precipitation_deposits="0" wetness="0" wind_intensity="68" />
  </weathers>
 </route>
 <route id="validation-tail-0-0084" town="Town13">
  <waypoints>
   <position x="4363.7" y="2361.9" z="149.2" />
   <position x="4344.8" y="2368.6" z="149.5" />
   <position x="4326.0" y="2375.3" z="149.7" />
   <position x="4307.1" y="2382.0" z="150.0" />
   <position x="4288.3" y="2388.7" z="150.3" />
   <position x="4269.5" y="2395.4" z="150.5" />
   <position x="4261.9" y="2398.1" z="150.7" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="4351.4" y="2366.2" z="149.4" yaw="160.4" />
    <direction value="right" />
    <distance value="37" />
    <duration value="55" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="48" fog_density="88" sun_altitude_angle="17" sun_azimuth_angle="71" precipitation_deposits="73" wetness="73" wind_intensity="18" />
  </weathers>
 </route>
 <route id="validation-tail-0-0085" town="Town11">
  <waypoints>
   <position x="318.0" y="-9497.4" z="252.4" />
   <position x="328.1" y="-9514.8" z="252.0" />
   <position x="337.5" y="-9532.5" z="251.8" />
   <position x="346.1" y="-9550.6" z="251.7" />
   <position x="354.1" y="-9569.0" z="251.5" />
   <position x="362.8" y="-9591.5" z="251.4" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="323.1" y="-9506.0" z="252.2" yaw="300.2" />
    <direction value="right" />
    <distance value="42" />
    <duration value="56" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="10" sun_altitude_angle="85" sun_azimuth_angle="218" precipitation_deposits="0" wetness="0" wind_intensity="17" />
  </weathers>
 </route>
 <route id="validation-tail-0-0086" town="Town11">
  <waypoints>
   <position x="8062.3" y="-2605.1" z="46.5" />
   <position x="8073.6" y="-2621.6" z="46.4" />
   <position x="8085.0" y="-2638.0" z="46.7" />
   <position x="8096.3" y="-2654.5" z="47.2" />
   <position x="8107.7" y="-2671.0" z="47.7" />
   <position x="8113.4" y="-2679.2" z="48.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="8069.7" y="-2615.8" z="46.4" yaw="-55.4" />
    <direction value="right" />
    <distance value="49" />
    <duration value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="94" precipitation="94" fog_density="68" sun_altitude_angle="14" sun_azimuth_angle="312" precipitation_deposits="46" wetness="46" wind_intensity="60" />
  </weathers>
 </route>
 <route id="validation-tail-0-0087" town="Town11">
  <waypoints>
   <position x="7783.2" y="5010.2" z="28.9" />
   <position x="7763.7" y="5014.7" z="27.4" />
   <position x="7744.2" y="5019.2" z="25.9" />
   <position x="7724.7" y="5023.7" z="24.7" />
   <position x="7705.2" y="5028.1" z="24.1" />
   <position x="7685.7" y="5032.6" z="23.8" />
   <position x="7675.0" y="5035.0" z="23.7" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="7772.5" y="5012.7" z="28.1" yaw="167.1" />
    <direction value="right" />
    <distance value="40" />
    <duration value="85" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="0" fog_density="61" sun_altitude_angle="1" sun_azimuth_angle="109" precipitation_deposits="0" wetness="0" wind_intensity="31" />
  </weathers>
 </route>
 <route id="validation-tail-0-0088" town="Town13">
  <waypoints>
   <position x="5333.8" y="5966.1" z="150.9" />
   <position x="5353.8" y="5965.8" z="151.2" />
   <position x="5373.8" y="5965.6" z="151.5" />
   <position x="5393.8" y="5965.3" z="151.8" />
   <position x="5413.8" y="5965.1" z="152.2" />
   <position x="5433.8" y="5964.8" z="152.5" />
   <position x="5442.8" y="5964.7" z="152.7" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="5346.8" y="5965.9" z="151.1" yaw="-0.8" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="0" sun_altitude_angle="37" sun_azimuth_angle="278" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="validation-tail-0-0089" town="Town11">
  <waypoints>
   <position x="691.1" y="-5682.0" z="135.7" />
   <position x="695.4" y="-5701.7" z="136.2" />
   <position x="698.3" y="-5721.6" z="137.0" />
   <position x="699.9" y="-5741.6" z="138.1" />
   <position x="700.2" y="-5761.7" z="139.0" />
   <position x="699.8" y="-5772.8" z="139.2" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="693.8" y="-5693.8" z="136.0" yaw="281.7" />
    <direction value="right" />
    <distance value="29" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="10" sun_altitude_angle="17" sun_azimuth_angle="122" precipitation_deposits="0" wetness="0" wind_intensity="5" />
  </weathers>
 </route>
 <route id="validation-tail-0-0090" town="Town02">
  <waypoints>
   <position x="-7.4" y="213.2" z="0.0" />
   <position x="-7.4" y="233.2" z="0.0" />
   <position x="-7.4" y="253.2" z="0.0" />
   <position x="-7.4" y="273.2" z="0.0" />
   <position x="-7.4" y="293.2" z="0.0" />
   <position x="5.6" y="306.6" z="0.0" />
   <position x="18.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-7.4" y="226.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="53" />
    <speed value="39" />
    <frequency from="87" to="227" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="0" sun_altitude_angle="-29" sun_azimuth_angle="13" precipitation_deposits="96" wetness="96" wind_intensity="91" />
  </weathers>
 </route>
 <route id="validation-tail-0-0091" town="Town13">
  <waypoints>
   <position x="-4624.4" y="3569.3" z="182.7" />
   <position x="-4623.8" y="3549.3" z="183.0" />
   <position x="-4623.1" y="3529.3" z="183.2" />
   <position x="-4622.5" y="3509.4" z="183.5" />
   <position x="-4621.9" y="3489.4" z="183.7" />
   <position x="-4621.2" y="3469.4" z="183.9" />
   <position x="-4620.9" y="3457.4" z="184.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-4624.1" y="3559.3" z="182.8" yaw="271.8" />
    <direction value="right" />
    <distance value="52" />
    <speed value="35" />
    <frequency from="87" to="247" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="6" sun_altitude_angle="53" sun_azimuth_angle="299" precipitation_deposits="0" wetness="0" wind_intensity="76" />
  </weathers>
 </route>
 <route id="validation-tail-0-0092" town="Town02">
  <waypoints>
   <position x="-7.4" y="207.2" z="0.0" />
   <position x="-7.4" y="227.2" z="0.0" />
   <position x="-7.4" y="247.2" z="0.0" />
   <position x="-7.4" y="267.2" z="0.0" />
   <position x="-7.4" y="287.2" z="0.0" />
   <position x="-0.2" y="305.9" z="0.0" />
   <position x="11.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-7.4" y="219.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="47" />
    <speed value="43" />
    <frequency from="107" to="187" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="7" sun_altitude_angle="32" sun_azimuth_angle="23" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="validation-tail-0-0093" town="Town02">
  <waypoints>
   <position x="-7.5" y="199.2" z="0.0" />
   <position x="-7.4" y="219.2" z="0.0" />
   <position x="-7.4" y="239.2" z="0.0" />
   <position x="-7.4" y="259.2" z="0.0" />
   <position x="-7.4" y="279.2" z="0.0" />
   <position x="-7.3" y="298.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-7.4" y="211.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="49" />
    <speed value="36" />
    <frequency from="84" to="221" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="2" sun_altitude_angle="-55" sun_azimuth_angle="190" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="validation-tail-0-0094" town="Town13">
  <waypoints>
   <position x="-1868.9" y="231.4" z="162.8" />
   <position x="-1885.7" y="220.5" z="163.1" />
   <position x="-1902.5" y="209.6" z="163.4" />
   <position x="-1919.3" y="198.7" z="163.8" />
   <position x="-1936.0" y="187.9" z="164.1" />
   <position x="-1957.0" y="174.3" z="164.5" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-1877.3" y="225.9" z="163.0" yaw="212.9" />
    <direction value="right" />
    <distance value="32" />
    <duration value="86" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="9" sun_altitude_angle="-22" sun_azimuth_angle="91" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="validation-tail-0-0095" town="Town11">
  <waypoints>
   <position x="-1801.6" y="-8599.5" z="190.4" />
   <position x="-1816.6" y="-8612.7" z="190.4" />
   <position x="-1831.7" y="-8625.9" z="190.4" />
   <position x="-1846.8" y="-8639.0" z="190.6" />
   <position x="-1862.3" y="-8651.7" z="190.8" />
   <position x="-1880.9" y="-8666.8" z="191.6" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-1810.6" y="-8607.4" z="190.4" yaw="-138.8" />
    <direction value="right" />
    <distance value="42" />
    <duration value="58" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="8" sun_altitude_angle="-51" sun_azimuth_angle="47" precipitation_deposits="0" wetness="0" wind_intensity="97" />
  </weathers>
 </route>
 <route id="validation-tail-0-0096" town="Town02">
  <waypoints>
   <position x="-7.4" y="220.2" z="0.0" />
   <position x="-7.4" y="240.2" z="0.0" />
   <position x="-7.4" y="260.2" z="0.0" />
   <position x="-7.4" y="280.2" z="0.0" />
   <position x="-6.5" y="300.4" z="0.0" />
   <position x="9.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-7.4" y="231.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="46" />
    <duration value="61" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="85" precipitation="33" fog_density="9" sun_altitude_angle="-56" sun_azimuth_angle="268" precipitation_deposits="88" wetness="88" wind_intensity="34" />
  </weathers>
 </route>
 <route id="validation-tail-0-0097" town="Town02">
  <waypoints>
   <position x="-3.4" y="286.7" z="0.0" />
   <position x="-3.4" y="266.7" z="0.0" />
   <position x="-3.4" y="246.7" z="0.0" />
   <position x="-3.4" y="226.7" z="0.0" />
   <position x="-3.4" y="206.7" z="0.0" />
   <position x="-3.5" y="187.2" z="0.0" />
   <position x="-3.5" y="180.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="BridgeOut_1" type="BridgeOut">
    <trigger_point x="-3.4" y="275.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="42" />
    <duration value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="64" fog_density="4" sun_altitude_angle="19" sun_azimuth_angle="56" precipitation_deposits="60" wetness="60" wind_intensity="92" />
  </weathers>
 </route>
 <route id="validation-tail-0-0098" town="Town11">
  <waypoints>
   <position x="6250.9" y="4063.1" z="27.3" />
   <position x="6256.8" y="4044.0" z="27.1" />
   <position x="6262.7" y="4024.9" z="27.1" />
   <position x="6268.6" y="4005.8" z="27.1" />
   <position x="6274.6" y="3986.7" z="27.0" />
   <position x="6277.5" y="3977.1" z="26.9" />
  </waypoints>
  <scenarios>
   <scenario name="RoadPatch_1" type="RoadPatch">
    <trigger_point x="6254.2" y="4052.6" z="27.2" yaw="287.2" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="5" sun_altitude_angle="87" sun_azimuth_angle="211" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="validation-tail-0-0099" town="Town13">
  <waypoints>
   <position x="5363.2" y="1860.8" z="146.1" />
   <position x="5374.4" y="1844.2" z="146.1" />
   <position x="5385.6" y="1827.6" z="146.1" />
   <position x="5396.7" y="1811.0" z="146.0" />
   <position x="5407.9" y="1794.4" z="146.0" />
   <position x="5412.9" y="1786.9" z="146.0" />
  </waypoints>
  <scenarios>
   <scenario name="TreeShadow_1" type="TreeShadow">
    <trigger_point x="5369.9" y="1850.8" z="146.1" yaw="-56.0" />
    <direction value="right" />
    <distance value="28" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="66" fog_density="9" sun_altitude_angle="11" sun_azimuth_angle="128" precipitation_deposits="89" wetness="89" wind_intensity="85" />
  </weathers>
 </route>
</routes>
