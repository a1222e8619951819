<routes>
 <route id="validation-tail-0-0000" town="Town13">
  <waypoints>
   <position x="-945.5" y="-822.3" z="150.9" />
   <position x="-965.4" y="-823.2" z="150.9" />
   <position x="-985.3" y="-824.7" z="150.9" />
   <position x="-1005.1" y="-826.9" z="150.9" />
   <position x="-1024.8" y="-829.6" z="150.8" />
   <position x="-1048.4" y="-833.8" z="150.8" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-958.4" y="-822.8" z="150.9" yaw="182.9" />
    <direction value="right" />
    <distance value="42" />
    <speed value="40" />
    <frequency from="90" to="222" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="82" fog_density="86" sun_altitude_angle="-33" sun_azimuth_angle="66" precipitation_deposits="65" wetness="65" wind_intensity="16" />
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
   <position x="5408.7" y="-5137.9" z="80.1" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="5504.8" y="-5122.2" z="80.1" yaw="182.5" />
    <direction value="right" />
    <distance value="43" />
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
   <position x="351.7" y="-9572.5" z="251.5" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="376.4" y="-9636.8" z="249.4" yaw="111.0" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="7" sun_altitude_angle="56" sun_azimuth_angle="160" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="validation-tail-0-0003" town="Town02">
  <waypoints>
   <position x="-3.4" y="280.7" z="0.0" />
   <position x="-3.4" y="260.7" z="0.0" />
   <position x="-3.4" y="240.7" z="0.0" />
   <position x="-3.4" y="220.7" z="0.0" />
   <position x="-3.5" y="200.7" z="0.0" />
   <position x="-3.5" y="179.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-3.4" y="268.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="42" />
    <speed value="36" />
    <frequency from="79" to="232" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="6" sun_altitude_angle="-48" sun_azimuth_angle="129" precipitation_deposits="0" wetness="0" wind_intensity="38" snow="75" />
  </weathers>
 </route>
 <route id="validation-tail-0-0004" town="Town02">
  <waypoints>
   <position x="14.7" y="302.6" z="0.0" />
   <position x="-2.0" y="300.2" z="0.0" />
   <position x="-3.4" y="282.7" z="0.0" />
   <position x="-3.4" y="262.7" z="0.0" />
   <position x="-3.4" y="242.7" z="0.0" />
   <position x="-3.4" y="221.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="2.0" y="302.4" z="0.0" yaw="191.5" />
    <direction value="right" />
    <distance value="46" />
    <speed value="31" />
    <frequency from="87" to="189" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="69" fog_density="56" sun_altitude_angle="31" sun_azimuth_angle="146" precipitation_deposits="92" wetness="92" wind_intensity="90" />
  </weathers>
 </route>
 <route id="validation-tail-0-0005" town="Town02">
  <waypoints>
   <position x="-7.4" y="252.2" z="0.0" />
   <position x="-7.4" y="272.2" z="0.0" />
   <position x="-7.4" y="292.2" z="0.0" />
   <position x="4.6" y="306.6" z="0.0" />
   <position x="24.6" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-7.4" y="263.2" z="0.0" yaw="89.9" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="7" sun_altitude_angle="72" sun_azimuth_angle="39" precipitation_deposits="0" wetness="0" wind_intensity="95" />
  </weathers>
 </route>
 <route id="validation-tail-0-0006" town="Town02">
  <waypoints>
   <position x="-7.4" y="210.2" z="0.0" />
   <position x="-7.4" y="230.2" z="0.0" />
   <position x="-7.4" y="250.2" z="0.0" />
   <position x="-7.4" y="270.2" z="0.0" />
   <position x="-7.4" y="290.2" z="0.0" />
   <position x="3.4" y="306.6" z="0.0" />
   <position x="10.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-7.4" y="221.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="37" />
    <speed value="42" />
    <frequency from="83" to="250" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="1" sun_altitude_angle="52" sun_azimuth_angle="206" precipitation_deposits="0" wetness="0" wind_intensity="100" />
  </weathers>
 </route>
 <route id="validation-tail-0-0007" town="Town02">
  <waypoints>
   <position x="-3.4" y="294.9" z="0.0" />
   <position x="-3.4" y="275.7" z="0.0" />
   <position x="-3.4" y="255.7" z="0.0" />
   <position x="-3.4" y="235.7" z="0.0" />
   <position x="-3.4" y="215.7" z="0.0" />
   <position x="-3.5" y="199.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-3.4" y="283.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="44" />
    <speed value="27" />
    <frequency from="92" to="205" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="97" fog_density="5" sun_altitude_angle="9" sun_azimuth_angle="79" precipitation_deposits="79" wetness="79" wind_intensity="44" />
  </weathers>
 </route>
 <route id="validation-tail-0-0008" town="Town02">
  <waypoints>
   <position x="-7.4" y="207.2" z="0.0" />
   <position x="-7.4" y="227.2" z="0.0" />
   <position x="-7.4" y="247.2" z="0.0" />
   <position x="-7.4" y="267.2" z="0.0" />
   <position x="-7.4" y="287.2" z="0.0" />
   <position x="-7.0" y="299.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-7.4" y="219.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="47" fog_density="7" sun_altitude_angle="84" sun_azimuth_angle="125" precipitation_deposits="69" wetness="69" wind_intensity="86" />
  </weathers>
 </route>
 <route id="validation-tail-0-0009" town="Town13">
  <waypoints>
   <position x="-2177.7" y="-682.0" z="161.4" />
   <position x="-2197.7" y="-682.1" z="161.8" />
   <position x="-2217.7" y="-682.3" z="162.1" />
   <position x="-2237.7" y="-682.5" z="162.4" />
   <position x="-2257.7" y="-682.6" z="162.7" />
   <position x="-2278.7" y="-682.8" z="163.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-2190.7" y="-682.1" z="161.6" yaw="-179.5" />
    <direction value="right" />
    <distance value="36" />
    <speed value="29" />
    <frequency from="102" to="246" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="78" fog_density="4" sun_altitude_angle="30" sun_azimuth_angle="81" precipitation_deposits="50" wetness="50" wind_intensity="21" />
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
   <position x="5965.7" y="1024.8" z="46.3" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="6017.6" y="946.5" z="44.2" yaw="123.6" />
    <direction value="right" />
    <distance value="40" />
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
   <position x="1272.3" y="611.0" z="148.6" />
   <position x="1271.1" y="590.9" z="148.6" />
   <position x="1269.7" y="570.9" z="148.6" />
   <position x="1268.1" y="550.8" z="148.6" />
   <position x="1266.3" y="530.7" z="148.6" />
   <position x="1265.7" y="524.7" z="148.6" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="1271.6" y="600.0" z="148.6" yaw="266.6" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="9" sun_altitude_angle="83" sun_azimuth_angle="179" precipitation_deposits="0" wetness="0" wind_intensity="38" />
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
   <position x="11087.1" y="3485.3" z="104.6" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="11036.5" y="3570.6" z="98.9" yaw="-53.7" />
    <direction value="right" />
    <distance value="39" />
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
   <position x="6102.6" y="-3706.5" z="70.2" />
   <position x="6101.8" y="-3726.5" z="69.9" />
   <position x="6100.9" y="-3746.5" z="69.7" />
   <position x="6100.1" y="-3766.5" z="69.5" />
   <position x="6099.2" y="-3786.4" z="69.3" />
   <position x="6098.4" y="-3806.4" z="69.0" />
   <position x="6098.1" y="-3812.4" z="69.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="6102.2" y="-3717.5" z="70.1" yaw="-92.4" />
    <direction value="right" />
    <distance value="45" />
    <speed value="45" />
    <frequency from="84" to="243" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="0" fog_density="72" sun_altitude_angle="-44" sun_azimuth_angle="246" precipitation_deposits="0" wetness="0" wind_intensity="23" />
  </weathers>
 </route>
 <route id="validation-tail-0-0014" town="Town13">
  <waypoints>
   <position x="2345.3" y="1713.0" z="163.2" />
   <position x="2325.3" y="1712.8" z="162.7" />
   <position x="2305.3" y="1712.6" z="162.1" />
   <position x="2285.3" y="1712.4" z="161.6" />
   <position x="2263.3" y="1712.2" z="161.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="2332.3" y="1712.8" z="162.9" yaw="-179.5" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="5" sun_altitude_angle="-82" sun_azimuth_angle="24" precipitation_deposits="59" wetness="59" wind_intensity="90" />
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
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-3864.7" y="4361.5" z="177.4" yaw="91.4" />
    <direction value="right" />
    <distance value="37" />
    <speed value="32" />
    <frequency from="93" to="229" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="8" sun_altitude_angle="-12" sun_azimuth_angle="31" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="validation-tail-0-0016" town="Town11">
  <waypoints>
   <position x="7253.5" y="-1751.4" z="53.1" />
   <position x="7262.7" y="-1769.2" z="52.9" />
   <position x="7272.0" y="-1786.9" z="52.7" />
   <position x="7281.2" y="-1804.6" z="52.5" />
   <position x="7290.5" y="-1822.4" z="52.3" />
   <position x="7300.2" y="-1841.0" z="52.1" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="7258.6" y="-1761.2" z="53.0" yaw="297.6" />
    <direction value="right" />
    <distance value="42" />
    <speed value="28" />
    <frequency from="70" to="208" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="9" sun_altitude_angle="-74" sun_azimuth_angle="20" precipitation_deposits="0" wetness="0" wind_intensity="41" snow="85" />
  </weathers>
 </route>
 <route id="validation-tail-0-0017" town="Town11">
  <waypoints>
   <position x="6706.9" y="-325.8" z="43.5" />
   <position x="6696.9" y="-308.5" z="43.0" />
   <position x="6686.9" y="-291.1" z="42.7" />
   <position x="6676.9" y="-273.8" z="42.4" />
   <position x="6665.9" y="-254.7" z="42.2" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="6700.9" y="-315.4" z="43.2" yaw="120.0" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="9" sun_altitude_angle="80" sun_azimuth_angle="295" precipitation_deposits="0" wetness="0" wind_intensity="16" />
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
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="6506.4" y="2525.8" z="28.5" yaw="293.7" />
    <direction value="right" />
    <distance value="38" />
    <speed value="30" />
    <frequency from="103" to="189" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="5" sun_altitude_angle="10" sun_azimuth_angle="18" precipitation_deposits="0" wetness="0" wind_intensity="51" />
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
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-3464.4" y="4769.0" z="172.6" yaw="-9.4" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="97" to="250" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="0" sun_altitude_angle="69" sun_azimuth_angle="155" precipitation_deposits="0" wetness="0" wind_intensity="39" />
  </weathers>
 </route>
 <route id="validation-tail-0-0020" town="Town02">
  <waypoints>
   <position x="-7.4" y="209.2" z="0.0" />
   <position x="-7.4" y="229.2" z="0.0" />
   <position x="-7.4" y="249.2" z="0.0" />
   <position x="-7.4" y="269.2" z="0.0" />
   <position x="-7.4" y="289.2" z="0.0" />
   <position x="-5.9" y="301.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-7.4" y="222.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="95" fog_density="4" sun_altitude_angle="47" sun_azimuth_angle="254" precipitation_deposits="67" wetness="67" wind_intensity="100" />
  </weathers>
 </route>
 <route id="validation-tail-0-0021" town="Town13">
  <waypoints>
   <position x="-1821.6" y="-870.6" z="154.2" />
   <position x="-1821.9" y="-850.6" z="154.4" />
   <position x="-1822.2" y="-830.6" z="154.5" />
   <position x="-1822.5" y="-810.6" z="154.7" />
   <position x="-1822.8" y="-790.8" z="154.8" />
   <position x="-1810.2" y="-779.0" z="154.8" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-1821.8" y="-859.6" z="154.3" yaw="90.9" />
    <direction value="right" />
    <distance value="44" />
    <speed value="38" />
    <frequency from="101" to="199" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="57" fog_density="86" sun_altitude_angle="-34" sun_azimuth_angle="252" precipitation_deposits="65" wetness="65" wind_intensity="87" />
  </weathers>
 </route>
 <route id="validation-tail-0-0022" town="Town13">
  <waypoints>
   <position x="6955.8" y="2610.8" z="167.1" />
   <position x="6964.3" y="2628.8" z="167.1" />
   <position x="6972.4" y="2647.0" z="167.1" />
   <position x="6980.1" y="2665.3" z="167.1" />
   <position x="6987.4" y="2683.8" z="167.1" />
   <position x="6992.0" y="2695.9" z="167.1" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="6961.0" y="2621.6" z="167.1" yaw="64.9" />
    <direction value="right" />
    <distance value="41" />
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
   <position x="20.7" y="302.5" z="0.0" />
   <position x="2.0" y="302.4" z="0.0" />
   <position x="-3.4" y="288.7" z="0.0" />
   <position x="-3.4" y="268.7" z="0.0" />
   <position x="-3.4" y="248.7" z="0.0" />
   <position x="-3.4" y="241.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="10.7" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="83" fog_density="8" sun_altitude_angle="70" sun_azimuth_angle="283" precipitation_deposits="52" wetness="52" wind_intensity="100" />
  </weathers>
 </route>
 <route id="validation-tail-0-0024" town="Town11">
  <waypoints>
   <position x="9399.0" y="1050.7" z="436.8" />
   <position x="9380.0" y="1058.5" z="435.5" />
   <position x="9364.7" y="1072.1" z="431.1" />
   <position x="9359.1" y="1092.0" z="426.4" />
   <position x="9374.3" y="1106.3" z="423.4" />
   <position x="9383.2" y="1107.8" z="422.3" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="9387.3" y="1054.6" z="436.4" yaw="155.7" />
    <direction value="right" />
    <distance value="45" />
    <speed value="33" />
    <frequency from="70" to="256" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="48" precipitation="0" fog_density="2" sun_altitude_angle="73" sun_azimuth_angle="224" precipitation_deposits="0" wetness="0" wind_intensity="7" />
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
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-4457.3" y="3161.0" z="184.3" yaw="-179.2" />
    <direction value="right" />
    <distance value="38" />
    <speed value="39" />
    <frequency from="78" to="258" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="57" fog_density="10" sun_altitude_angle="59" sun_azimuth_angle="292" precipitation_deposits="40" wetness="40" wind_intensity="14" />
  </weathers>
 </route>
 <route id="validation-tail-0-0026" town="Town11">
  <waypoints>
   <position x="6028.9" y="-4309.6" z="72.1" />
   <position x="6025.9" y="-4329.3" z="71.7" />
   <position x="6022.9" y="-4349.1" z="71.5" />
   <position x="6019.9" y="-4368.9" z="71.4" />
   <position x="6016.9" y="-4388.7" z="72.2" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="6027.1" y="-4321.4" z="71.8" yaw="-98.6" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="83" precipitation="0" fog_density="49" sun_altitude_angle="75" sun_azimuth_angle="256" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="validation-tail-0-0027" town="Town02">
  <waypoints>
   <position x="16.7" y="302.6" z="0.0" />
   <position x="-0.9" y="301.2" z="0.0" />
   <position x="-3.4" y="284.7" z="0.0" />
   <position x="-3.4" y="264.7" z="0.0" />
   <position x="-3.4" y="244.7" z="0.0" />
   <position x="-3.4" y="224.7" z="0.0" />
   <position x="-3.4" y="212.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="3.6" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="39" />
    <speed value="34" />
    <frequency from="107" to="226" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="49" fog_density="3" sun_altitude_angle="81" sun_azimuth_angle="185" precipitation_deposits="90" wetness="90" wind_intensity="77" />
  </weathers>
 </route>
 <route id="validation-tail-0-0028" town="Town13">
  <waypoints>
   <position x="-3917.2" y="3819.2" z="185.8" />
   <position x="-3924.6" y="3800.8" z="186.0" />
   <position x="-3929.4" y="3781.6" z="186.1" />
   <position x="-3931.7" y="3761.9" z="186.2" />
   <position x="-3931.7" y="3742.0" z="186.2" />
   <position x="-3931.5" y="3722.0" z="186.3" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-3921.2" y="3810.1" z="185.9" yaw="248.1" />
    <direction value="right" />
    <distance value="44" />
    <speed value="43" />
    <frequency from="96" to="217" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="7" sun_altitude_angle="-24" sun_azimuth_angle="216" precipitation_deposits="0" wetness="0" wind_intensity="77" />
  </weathers>
 </route>
 <route id="validation-tail-0-0029" town="Town13">
  <waypoints>
   <position x="-5776.8" y="3907.5" z="173.1" />
   <position x="-5777.4" y="3887.5" z="172.8" />
   <position x="-5778.1" y="3867.5" z="172.5" />
   <position x="-5778.9" y="3847.5" z="172.3" />
   <position x="-5779.8" y="3827.5" z="172.0" />
   <position x="-5780.3" y="3816.5" z="171.9" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-5777.1" y="3895.5" z="172.9" yaw="-91.9" />
    <direction value="right" />
    <distance value="48" />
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
   <position x="835.8" y="-485.6" z="149.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="783.0" y="-550.2" z="149.2" yaw="49.5" />
    <direction value="right" />
    <distance value="38" />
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
   <position x="-7.4" y="235.2" z="0.0" />
   <position x="-7.4" y="255.2" z="0.0" />
   <position x="-7.4" y="275.2" z="0.0" />
   <position x="-7.4" y="294.7" z="0.0" />
   <position x="7.6" y="306.6" z="0.0" />
   <position x="23.6" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-7.4" y="248.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="40" />
    <speed value="28" />
    <frequency from="76" to="242" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="8" sun_altitude_angle="82" sun_azimuth_angle="57" precipitation_deposits="0" wetness="0" wind_intensity="22" />
  </weathers>
 </route>
 <route id="validation-tail-0-0032" town="Town02">
  <waypoints>
   <position x="18.7" y="302.6" z="0.0" />
   <position x="0.5" y="301.9" z="0.0" />
   <position x="-3.4" y="286.7" z="0.0" />
   <position x="-3.4" y="266.7" z="0.0" />
   <position x="-3.4" y="246.7" z="0.0" />
   <position x="-3.4" y="227.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="6.7" y="302.6" z="0.0" yaw="180.0" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="55" precipitation="0" fog_density="7" sun_altitude_angle="77" sun_azimuth_angle="34" precipitation_deposits="0" wetness="0" wind_intensity="69" />
  </weathers>
 </route>
 <route id="validation-tail-0-0033" town="Town13">
  <waypoints>
   <position x="3952.2" y="113.8" z="180.5" />
   <position x="3937.8" y="100.0" z="180.5" />
   <position x="3923.4" y="86.1" z="180.6" />
   <position x="3909.0" y="72.2" z="180.6" />
   <position x="3894.6" y="58.4" z="180.7" />
   <position x="3877.3" y="41.7" z="180.7" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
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
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-3.4" y="287.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="40" />
    <speed value="28" />
    <frequency from="110" to="217" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="53" fog_density="10" sun_altitude_angle="47" sun_azimuth_angle="268" precipitation_deposits="41" wetness="41" wind_intensity="26" />
  </weathers>
 </route>
 <route id="validation-tail-0-0035" town="Town11">
  <waypoints>
   <position x="156.9" y="-7682.9" z="189.0" />
   <position x="160.2" y="-7663.1" z="189.1" />
   <position x="164.9" y="-7643.5" z="189.1" />
   <position x="170.9" y="-7624.4" z="188.7" />
   <position x="178.1" y="-7605.6" z="187.6" />
   <position x="182.5" y="-7594.5" z="187.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="158.4" y="-7673.0" z="189.1" yaw="80.4" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="31" fog_density="1" sun_altitude_angle="90" sun_azimuth_angle="268" precipitation_deposits="68" wetness="68" wind_intensity="80" />
  </weathers>
 </route>
 <route id="validation-tail-0-0036" town="Town02">
  <waypoints>
   <position x="-7.4" y="227.2" z="0.0" />
   <position x="-7.4" y="247.2" z="0.0" />
   <position x="-7.4" y="267.2" z="0.0" />
   <position x="-7.4" y="287.2" z="0.0" />
   <position x="-0.2" y="305.9" z="0.0" />
   <position x="19.6" y="306.5" z="0.0" />
   <position x="25.6" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-7.4" y="237.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="44" />
    <speed value="39" />
    <frequency from="79" to="222" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="0" fog_density="9" sun_altitude_angle="8" sun_azimuth_angle="28" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="validation-tail-0-0037" town="Town02">
  <waypoints>
   <position x="-7.4" y="237.2" z="0.0" />
   <position x="-7.4" y="257.2" z="0.0" />
   <position x="-7.4" y="277.2" z="0.0" />
   <position x="-7.4" y="296.7" z="0.0" />
   <position x="9.6" y="306.6" z="0.0" />
   <position x="25.6" y="306.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-7.4" y="247.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="46" />
    <speed value="31" />
    <frequency from="96" to="202" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="71" precipitation="96" fog_density="1" sun_altitude_angle="-53" sun_azimuth_angle="167" precipitation_deposits="78" wetness="78" wind_intensity="80" />
  </weathers>
 </route>
 <route id="validation-tail-0-0038" town="Town11">
  <waypoints>
   <position x="1842.7" y="1960.9" z="74.5" />
   <position x="1822.8" y="1963.0" z="74.9" />
   <position x="1803.0" y="1965.0" z="75.3" />
   <position x="1783.1" y="1967.1" z="75.7" />
   <position x="1763.2" y="1969.2" z="75.8" />
   <position x="1747.3" y="1970.8" z="75.8" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="1832.8" y="1961.9" z="74.7" yaw="174.1" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="97" precipitation="0" fog_density="9" sun_altitude_angle="-70" sun_azimuth_angle="78" precipitation_deposits="0" wetness="0" wind_intensity="13" snow="84" />
  </weathers>
 </route>
 <route id="validation-tail-0-0039" town="Town11">
  <waypoints>
   <position x="689.2" y="-5417.7" z="135.4" />
   <position x="681.9" y="-5436.3" z="135.5" />
   <position x="674.5" y="-5454.9" z="135.4" />
   <position x="667.5" y="-5473.5" z="135.3" />
   <position x="662.0" y="-5492.6" z="135.2" />
   <position x="658.3" y="-5512.1" z="135.1" />
   <position x="656.9" y="-5524.9" z="135.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="684.4" y="-5429.8" z="135.5" yaw="248.4" />
    <direction value="right" />
    <distance value="42" />
    <speed value="42" />
    <frequency from="110" to="212" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="5" sun_altitude_angle="58" sun_azimuth_angle="78" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="validation-tail-0-0040" town="Town11">
  <waypoints>
   <position x="6808.0" y="-322.6" z="46.4" />
   <position x="6826.1" y="-314.1" z="45.7" />
   <position x="6844.2" y="-305.6" z="45.1" />
   <position x="6862.3" y="-297.1" z="44.5" />
   <position x="6880.4" y="-288.6" z="43.9" />
   <position x="6900.3" y="-279.3" z="43.2" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="6817.9" y="-317.9" z="46.0" yaw="25.2" />
    <direction value="right" />
    <distance value="37" />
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
   <position x="11.7" y="302.6" z="0.0" />
   <position x="-3.1" y="298.3" z="0.0" />
   <position x="-3.4" y="279.7" z="0.0" />
   <position x="-3.4" y="259.7" z="0.0" />
   <position x="-3.4" y="239.7" z="0.0" />
   <position x="-3.4" y="225.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="1.3" y="302.2" z="0.0" yaw="197.3" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="75" precipitation="97" fog_density="49" sun_altitude_angle="44" sun_azimuth_angle="304" precipitation_deposits="80" wetness="80" wind_intensity="61" />
  </weathers>
 </route>
 <route id="validation-tail-0-0042" town="Town02">
  <waypoints>
   <position x="-7.4" y="224.2" z="0.0" />
   <position x="-7.4" y="244.2" z="0.0" />
   <position x="-7.4" y="264.2" z="0.0" />
   <position x="-7.4" y="284.2" z="0.0" />
   <position x="-3.4" y="304.3" z="0.0" />
   <position x="10.6" y="306.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-7.4" y="234.2" z="0.0" yaw="90.0" />
    <direction value="right" />
    <distance value="46" />
    <speed value="44" />
    <frequency from="100" to="214" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="9" sun_altitude_angle="-66" sun_azimuth_angle="174" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="validation-tail-0-0043" town="Town02">
  <waypoints>
   <position x="-3.4" y="292.7" z="0.0" />
   <position x="-3.4" y="272.7" z="0.0" />
   <position x="-3.4" y="252.7" z="0.0" />
   <position x="-3.4" y="232.7" z="0.0" />
   <position x="-3.4" y="212.7" z="0.0" />
   <position x="-3.5" y="203.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-3.4" y="282.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="44" />
    <speed value="43" />
    <frequency from="79" to="220" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="91" fog_density="8" sun_altitude_angle="68" sun_azimuth_angle="335" precipitation_deposits="67" wetness="67" wind_intensity="45" />
  </weathers>
 </route>
 <route id="validation-tail-0-0044" town="Town02">
  <waypoints>
   <position x="0.5" y="301.9" z="0.0" />
   <position x="-3.4" y="286.7" z="0.0" />
   <position x="-3.4" y="266.7" z="0.0" />
   <position x="-3.4" y="246.7" z="0.0" />
   <position x="-3.4" y="226.7" z="0.0" />
   <position x="-3.4" y="212.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-3.4" y="290.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="2" sun_altitude_angle="61" sun_azimuth_angle="243" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="validation-tail-0-0045" town="Town13">
  <waypoints>
   <position x="1100.2" y="-95.7" z="148.4" />
   <position x="1091.8" y="-114.0" z="148.4" />
   <position x="1083.2" y="-132.2" z="148.4" />
   <position x="1074.5" y="-150.3" z="148.4" />
   <position x="1065.6" y="-168.4" z="148.4" />
   <position x="1061.0" y="-177.4" z="148.4" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="1096.0" y="-104.9" z="148.4" yaw="245.4" />
    <direction value="right" />
    <distance value="46" />
    <speed value="37" />
    <frequency from="104" to="260" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="70" precipitation="0" fog_density="5" sun_altitude_angle="63" sun_azimuth_angle="293" precipitation_deposits="0" wetness="0" wind_intensity="42" />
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
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="7682.4" y="-9842.5" z="117.8" yaw="80.5" />
    <direction value="right" />
    <distance value="36" />
    <speed value="35" />
    <frequency from="90" to="205" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="9" sun_altitude_angle="41" sun_azimuth_angle="186" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="validation-tail-0-0047" town="Town11">
  <waypoints>
   <position x="6280.9" y="3167.5" z="33.5" />
   <position x="6280.4" y="3147.6" z="33.3" />
   <position x="6280.7" y="3127.7" z="33.0" />
   <position x="6281.8" y="3107.8" z="32.5" />
   <position x="6283.7" y="3087.0" z="32.1" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="6280.5" y="3156.6" z="33.4" yaw="268.6" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="41" fog_density="83" sun_altitude_angle="43" sun_azimuth_angle="172" precipitation_deposits="47" wetness="47" wind_intensity="95" />
  </weathers>
 </route>
 <route id="validation-tail-0-0048" town="Town02">
  <waypoints>
   <position x="-0.2" y="301.6" z="0.0" />
   <position x="-3.4" y="285.7" z="0.0" />
   <position x="-3.4" y="265.7" z="0.0" />
   <position x="-3.4" y="245.7" z="0.0" />
   <position x="-3.4" y="225.7" z="0.0" />
   <position x="-3.5" y="201.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-3.4" y="290.7" z="0.0" yaw="-90.1" />
    <direction value="right" />
    <distance value="48" />
    <speed value="29" />
    <frequency from="108" to="252" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="9" sun_altitude_angle="74" sun_azimuth_angle="311" precipitation_deposits="0" wetness="0" wind_intensity="61" />
  </weathers>
 </route>
 <route id="validation-tail-0-0049" town="Town11">
  <waypoints>
   <position x="1267.5" y="-9594.3" z="251.0" />
   <position x="1268.3" y="-9574.5" z="251.0" />
   <position x="1267.7" y="-9554.6" z="251.2" />
   <position x="1266.4" y="-9534.6" z="251.4" />
   <position x="1265.8" y="-9514.6" z="251.4" />
   <position x="1265.8" y="-9500.5" z="251.4" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="1268.1" y="-9583.4" z="251.0" yaw="87.8" />
    <direction value="right" />
    <distance value="37" />
    <speed value="42" />
    <frequency from="85" to="208" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="34" fog_density="9" sun_altitude_angle="66" sun_azimuth_angle="247" precipitation_deposits="94" wetness="94" wind_intensity="92" />
  </weathers>
 </route>
 <route id="validation-tail-0-0050" town="Town13">
  <waypoints>
   <position x="6229.5" y="4356.3" z="167.8" />
   <position x="6209.5" y="4356.3" z="167.5" />
   <position x="6189.5" y="4356.3" z="167.1" />
   <position x="6169.5" y="4356.3" z="166.8" />
   <position x="6149.5" y="4356.2" z="166.4" />
   <position x="6130.5" y="4356.2" z="166.1" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="6218.5" y="4356.3" z="167.6" yaw="180.0" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="64" fog_density="46" sun_altitude_angle="85" sun_azimuth_angle="194" precipitation_deposits="44" wetness="44" wind_intensity="80" />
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
   <position x="8622.0" y="-3099.4" z="55.8" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="8567.1" y="-3018.3" z="55.1" yaw="-55.9" />
    <direction value="right" />
    <distance value="41" />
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
   <position x="-6692.2" y="-11511.3" z="430.2" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="-6699.3" y="-11410.6" z="429.9" yaw="274.0" />
    <direction value="right" />
    <distance value="48" />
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
   <position x="-1495.4" y="465.7" z="156.0" />
   <position x="-1477.1" y="473.8" z="155.7" />
   <position x="-1458.6" y="481.6" z="155.4" />
   <position x="-1440.0" y="488.9" z="155.1" />
   <position x="-1421.2" y="495.9" z="154.8" />
   <position x="-1406.0" y="501.2" z="154.6" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-1485.3" y="470.2" z="155.8" yaw="23.9" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="42" fog_density="2" sun_altitude_angle="56" sun_azimuth_angle="81" precipitation_deposits="84" wetness="84" wind_intensity="58" />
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
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="-438.3" y="-1042.3" z="161.3" yaw="-48.9" />
    <direction value="right" />
    <distance value="40" />
    <speed value="30" />
    <frequency from="94" to="255" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="0" fog_density="100" sun_altitude_angle="68" sun_azimuth_angle="296" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="validation-tail-0-0055" town="Town13">
  <waypoints>
   <position x="2397.1" y="5333.9" z="170.6" />
   <position x="2396.4" y="5353.9" z="170.4" />
   <position x="2395.8" y="5373.9" z="170.3" />
   <position x="2395.2" y="5393.8" z="170.1" />
   <position x="2394.5" y="5413.8" z="169.9" />
   <position x="2393.8" y="5434.8" z="169.7" />
  </waypoints>
  <scenarios>
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="2396.7" y="5345.9" z="170.5" yaw="91.8" />
    <direction value="right" />
    <distance value="47" />
    <speed value="43" />
    <frequency from="80" to="221" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="5" precipitation="0" fog_density="5" sun_altitude_angle="10" sun_azimuth_angle="16" precipitation_deposits="0" wetness="0" wind_intensity="33" />
  </weathers>
 </route>
 <route id="validation-tail-0-0056" town="Town11">
  <waypoints>
   <position x="10353.4" y="-1856.5" z="122.1" />
   <position x="10367.7" y="-1870.0" z="125.7" />
   <position x="10384.0" y="-1881.1" z="128.7" />
   <position x="10401.8" y="-1889.6" z="131.5" />
   <position x="10420.7" y="-1895.3" z="134.1" />
   <position x="10443.2" y="-1900.0" z="136.7" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="10362.5" y="-1865.5" z="124.5" yaw="318.1" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="8" sun_altitude_angle="-42" sun_azimuth_angle="226" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="validation-tail-0-0057" town="Town13">
  <waypoints>
   <position x="730.8" y="-608.8" z="149.4" />
   <position x="744.2" y="-594.2" z="149.4" />
   <position x="757.5" y="-579.4" z="149.3" />
   <position x="770.7" y="-564.5" z="149.3" />
   <position x="783.6" y="-549.4" z="149.2" />
   <position x="790.7" y="-541.1" z="149.2" />
  </waypoints>
  <scenarios>
   <scenario name="SpilledCargo_1" type="SpilledCargo">
    <trigger_point x="738.9" y="-600.1" z="149.4" yaw="47.5" />
    <direction value="right" />
    <distance value="41" />
    <speed value="35" />
    <frequency from="70" to="182" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="0" fog_density="8" sun_altitude_angle="-27" sun_azimuth_angle="7" precipitation_deposits="0" wetness="0" wind_intensity="6" />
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
   <scenario name="Sinkhole_1" type="Sinkhole">
    <trigger_point x="1836.4" y="3358.3" z="166.7" yaw="48.9" />
    <direction value="right" />
    <distance value="46" />
    <speed value="36" />
    <frequency from="94" to="199" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="30" precipitation="0" fog_density="0" sun_altitude_angle="80" sun_azimuth_angle="214" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="validation-tail-0-0059" town="Town11">
  <waypoints>
   <position x="-3960.6" y="-14978.1" z="373.7" />
   <position x="-3973.1" y="-14962.4" z="373.3" />
   <position x="-3985.1" y="-14946.2" z="372.2" />
   <position x="-3996.6" y="-14929.9" z="370.2" />
   <position x="-4008.1" y="-14913.6" z="367.6" />
   <position x="-4021.4" y="-14894.8" z="363.8" />
  </waypoints>
  <scenarios>
   <scenario name="ClosedRoad_1" type="ClosedRoad">
    <trigger_point x="-3966.9" y="-14970.3" z="373.5" yaw="128.7" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="9" sun_altitude_angle="63" sun_azimuth_angle="158" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
</routes>
