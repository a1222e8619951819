<routes>
 <route id="test-tail-0-0000" town="Town15">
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
 <route id="test-tail-0-0001" town="Town15">
  <waypoints>
   <position x="-70.1" y="-65.9" z="128.3" />
   <position x="-90.2" y="-64.0" z="129.2" />
   <position x="-109.7" y="-58.0" z="130.3" />
   <position x="-127.4" y="-48.1" z="131.8" />
   <position x="-142.7" y="-34.8" z="133.6" />
   <position x="-150.4" y="-26.9" z="134.7" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-83.2" y="-65.0" z="128.9" yaw="173.5" />
    <direction value="right" />
    <distance value="38" />
    <speed value="40" />
    <frequency from="74" to="241" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="65" sun_altitude_angle="5" sun_azimuth_angle="26" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="test-tail-0-0002" town="Town15">
  <waypoints>
   <position x="162.0" y="156.3" z="136.5" />
   <position x="142.0" y="151.4" z="138.0" />
   <position x="121.7" y="154.5" z="139.6" />
   <position x="104.2" y="165.2" z="141.2" />
   <position x="89.9" y="180.6" z="142.8" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="151.3" y="152.6" z="137.3" yaw="192.8" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="21" precipitation="0" fog_density="7" sun_altitude_angle="56" sun_azimuth_angle="160" precipitation_deposits="0" wetness="0" wind_intensity="42" />
  </weathers>
 </route>
 <route id="test-tail-0-0003" town="Town04">
  <waypoints>
   <position x="-230.6" y="435.7" z="0.0" />
   <position x="-210.6" y="435.6" z="0.0" />
   <position x="-190.1" y="435.4" z="0.0" />
   <position x="-168.6" y="433.5" z="0.0" />
   <position x="-147.4" y="429.5" z="0.0" />
   <position x="-138.0" y="427.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-219.6" y="435.6" z="0.0" yaw="-0.2" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="6" sun_altitude_angle="86" sun_azimuth_angle="93" precipitation_deposits="0" wetness="0" wind_intensity="58" />
  </weathers>
 </route>
 <route id="test-tail-0-0004" town="Town04">
  <waypoints>
   <position x="221.7" y="-367.7" z="0.0" />
   <position x="241.8" y="-367.7" z="0.0" />
   <position x="260.7" y="-367.4" z="0.0" />
   <position x="278.9" y="-364.9" z="0.0" />
   <position x="296.5" y="-359.9" z="0.0" />
   <position x="308.4" y="-355.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="232.8" y="-367.6" z="0.0" yaw="-0.3" />
    <direction value="right" />
    <distance value="45" />
    <speed value="29" />
    <frequency from="98" to="246" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="95" precipitation="0" fog_density="46" sun_altitude_angle="67" sun_azimuth_angle="341" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="test-tail-0-0005" town="Town04">
  <waypoints>
   <position x="32.3" y="13.2" z="11.0" />
   <position x="12.3" y="13.1" z="11.0" />
   <position x="-7.7" y="13.1" z="10.9" />
   <position x="-27.7" y="13.0" z="10.5" />
   <position x="-47.7" y="12.9" z="10.2" />
   <position x="-59.7" y="12.9" z="10.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="22.3" y="13.2" z="11.0" yaw="-179.8" />
    <direction value="right" />
    <distance value="44" />
    <speed value="27" />
    <frequency from="88" to="214" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="26" precipitation="0" fog_density="2" sun_altitude_angle="76" sun_azimuth_angle="181" precipitation_deposits="0" wetness="0" wind_intensity="98" />
  </weathers>
 </route>
 <route id="test-tail-0-0006" town="Town04">
  <waypoints>
   <position x="352.8" y="124.7" z="0.0" />
   <position x="368.1" y="110.9" z="0.0" />
   <position x="381.2" y="94.6" z="0.0" />
   <position x="391.4" y="76.4" z="0.0" />
   <position x="398.4" y="56.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="360.6" y="118.1" z="0.0" yaw="-41.8" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="24" precipitation="0" fog_density="1" sun_altitude_angle="16" sun_azimuth_angle="228" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="test-tail-0-0007" town="Town04">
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
 <route id="test-tail-0-0008" town="Town04">
  <waypoints>
   <position x="-486.1" y="158.7" z="0.0" />
   <position x="-486.0" y="138.7" z="0.0" />
   <position x="-485.9" y="118.7" z="0.0" />
   <position x="-485.7" y="98.7" z="0.0" />
   <position x="-484.0" y="81.6" z="0.0" />
   <position x="-476.3" y="63.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-486.0" y="147.7" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="44" />
    <speed value="34" />
    <frequency from="78" to="199" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="2" sun_altitude_angle="-77" sun_azimuth_angle="218" precipitation_deposits="0" wetness="0" wind_intensity="35" />
  </weathers>
 </route>
 <route id="test-tail-0-0009" town="Town15">
  <waypoints>
   <position x="529.9" y="266.6" z="118.3" />
   <position x="514.6" y="253.7" z="118.4" />
   <position x="499.3" y="240.8" z="118.4" />
   <position x="484.0" y="228.0" z="118.1" />
   <position x="468.7" y="215.1" z="117.8" />
   <position x="459.5" y="207.3" z="117.6" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="521.5" y="259.5" z="118.4" yaw="-139.9" />
    <direction value="right" />
    <distance value="43" />
    <speed value="34" />
    <frequency from="81" to="219" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="4" sun_altitude_angle="85" sun_azimuth_angle="222" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="test-tail-0-0010" town="Town15">
  <waypoints>
   <position x="242.6" y="222.4" z="131.6" />
   <position x="227.5" y="209.4" z="132.4" />
   <position x="212.3" y="196.4" z="133.1" />
   <position x="197.1" y="183.4" z="133.9" />
   <position x="181.9" y="170.4" z="135.0" />
   <position x="171.7" y="162.1" z="135.8" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="232.8" y="214.0" z="132.1" yaw="220.6" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="7" sun_altitude_angle="85" sun_azimuth_angle="183" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="test-tail-0-0011" town="Town15">
  <waypoints>
   <position x="506.0" y="546.8" z="117.8" />
   <position x="521.3" y="534.4" z="116.7" />
   <position x="536.8" y="521.8" z="115.9" />
   <position x="552.3" y="509.2" z="115.4" />
   <position x="567.9" y="496.6" z="114.9" />
   <position x="572.6" y="492.9" z="114.8" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="516.1" y="538.6" z="117.1" yaw="320.9" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="3" sun_altitude_angle="46" sun_azimuth_angle="326" precipitation_deposits="0" wetness="0" wind_intensity="30" />
  </weathers>
 </route>
 <route id="test-tail-0-0012" town="Town15">
  <waypoints>
   <position x="567.1" y="103.2" z="126.6" />
   <position x="553.2" y="89.7" z="127.4" />
   <position x="551.3" y="71.9" z="128.4" />
   <position x="562.5" y="56.3" z="129.4" />
   <position x="575.5" y="41.1" z="130.5" />
   <position x="588.6" y="26.0" z="131.6" />
   <position x="593.2" y="20.7" z="132.1" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="557.3" y="94.8" z="127.1" yaw="-135.9" />
    <direction value="right" />
    <distance value="44" />
    <speed value="33" />
    <frequency from="92" to="259" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="42" precipitation="0" fog_density="4" sun_altitude_angle="-88" sun_azimuth_angle="295" precipitation_deposits="94" wetness="94" wind_intensity="10" />
  </weathers>
 </route>
 <route id="test-tail-0-0013" town="Town15">
  <waypoints>
   <position x="339.4" y="111.3" z="116.8" />
   <position x="324.2" y="98.3" z="116.9" />
   <position x="309.0" y="85.3" z="117.1" />
   <position x="293.9" y="72.2" z="117.5" />
   <position x="278.7" y="59.2" z="117.8" />
   <position x="269.6" y="51.4" z="118.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="330.3" y="103.5" z="116.9" yaw="-139.4" />
    <direction value="right" />
    <distance value="36" />
    <speed value="31" />
    <frequency from="89" to="195" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="41" precipitation="0" fog_density="0" sun_altitude_angle="12" sun_azimuth_angle="35" precipitation_deposits="0" wetness="0" wind_intensity="14" />
  </weathers>
 </route>
 <route id="test-tail-0-0014" town="Town15">
  <waypoints>
   <position x="523.8" y="261.4" z="118.4" />
   <position x="508.5" y="248.6" z="118.4" />
   <position x="493.2" y="235.7" z="118.3" />
   <position x="477.8" y="222.8" z="118.0" />
   <position x="461.0" y="208.6" z="117.6" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="513.8" y="253.1" z="118.4" yaw="-139.9" />
    <direction value="right" />
    <distance value="36" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="5" sun_altitude_angle="-82" sun_azimuth_angle="24" precipitation_deposits="59" wetness="59" wind_intensity="90" />
  </weathers>
 </route>
 <route id="test-tail-0-0015" town="Town15">
  <waypoints>
   <position x="15.0" y="190.6" z="148.1" />
   <position x="33.7" y="199.0" z="147.2" />
   <position x="54.1" y="200.7" z="146.0" />
   <position x="74.0" y="195.6" z="144.5" />
   <position x="91.0" y="184.3" z="142.9" />
   <position x="97.9" y="176.9" z="142.2" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="24.0" y="195.5" z="147.7" yaw="24.1" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="6" sun_altitude_angle="-41" sun_azimuth_angle="220" precipitation_deposits="0" wetness="0" wind_intensity="72" />
  </weathers>
 </route>
 <route id="test-tail-0-0016" town="Town15">
  <waypoints>
   <position x="823.3" y="476.7" z="117.5" />
   <position x="804.5" y="470.3" z="117.3" />
   <position x="785.4" y="464.2" z="117.1" />
   <position x="766.4" y="458.1" z="116.9" />
   <position x="747.3" y="452.0" z="116.7" />
   <position x="735.9" y="448.3" z="116.6" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="812.1" y="472.7" z="117.4" yaw="198.1" />
    <direction value="left" />
    <distance value="44" />
    <speed value="44" />
    <frequency from="89" to="209" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="63" fog_density="3" sun_altitude_angle="33" sun_azimuth_angle="180" precipitation_deposits="62" wetness="62" wind_intensity="15" />
  </weathers>
 </route>
 <route id="test-tail-0-0017" town="Town15">
  <waypoints>
   <position x="831.0" y="476.4" z="117.6" />
   <position x="812.1" y="469.3" z="117.4" />
   <position x="793.1" y="463.2" z="117.2" />
   <position x="774.0" y="457.1" z="117.0" />
   <position x="755.0" y="451.0" z="116.7" />
   <position x="736.0" y="444.9" z="116.6" />
   <position x="727.9" y="441.6" z="116.6" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="821.7" y="472.6" z="117.5" yaw="200.1" />
    <direction value="right" />
    <distance value="47" />
    <speed value="36" />
    <frequency from="88" to="229" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="69" sun_altitude_angle="35" sun_azimuth_angle="180" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="test-tail-0-0018" town="Town15">
  <waypoints>
   <position x="-954.8" y="138.4" z="170.7" />
   <position x="-973.6" y="132.0" z="169.6" />
   <position x="-991.9" y="124.1" z="168.5" />
   <position x="-1009.5" y="114.9" z="168.0" />
   <position x="-1026.7" y="104.7" z="168.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-964.3" y="135.4" z="170.1" yaw="-161.1" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="0" fog_density="85" sun_altitude_angle="54" sun_azimuth_angle="23" precipitation_deposits="0" wetness="0" wind_intensity="99" />
  </weathers>
 </route>
 <route id="test-tail-0-0019" town="Town15">
  <waypoints>
   <position x="617.3" y="339.7" z="117.6" />
   <position x="602.0" y="326.9" z="117.8" />
   <position x="586.6" y="314.1" z="117.9" />
   <position x="571.3" y="301.3" z="118.0" />
   <position x="556.7" y="289.1" z="118.1" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="608.1" y="332.1" z="117.7" yaw="-140.1" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="5" sun_altitude_angle="80" sun_azimuth_angle="89" precipitation_deposits="0" wetness="0" wind_intensity="43" />
  </weathers>
 </route>
 <route id="test-tail-0-0020" town="Town04">
  <waypoints>
   <position x="-45.9" y="-223.0" z="0.0" />
   <position x="-58.4" y="-207.6" z="0.0" />
   <position x="-71.5" y="-192.8" z="0.0" />
   <position x="-85.4" y="-178.9" z="0.0" />
   <position x="-100.0" y="-165.7" z="0.0" />
   <position x="-115.4" y="-153.5" z="0.0" />
   <position x="-120.2" y="-150.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-52.7" y="-214.5" z="0.0" yaw="129.3" />
    <direction value="right" />
    <distance value="38" />
    <speed value="36" />
    <frequency from="89" to="212" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="8" sun_altitude_angle="87" sun_azimuth_angle="78" precipitation_deposits="52" wetness="52" wind_intensity="50" />
  </weathers>
 </route>
 <route id="test-tail-0-0021" town="Town15">
  <waypoints>
   <position x="605.9" y="450.2" z="115.3" />
   <position x="590.3" y="462.8" z="114.7" />
   <position x="574.8" y="475.3" z="114.6" />
   <position x="559.2" y="487.9" z="114.9" />
   <position x="543.7" y="500.5" z="115.4" />
   <position x="524.3" y="516.3" z="116.1" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="598.1" y="456.5" z="115.0" yaw="141.1" />
    <direction value="right" />
    <distance value="45" />
    <speed value="34" />
    <frequency from="81" to="217" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="30" fog_density="1" sun_altitude_angle="87" sun_azimuth_angle="242" precipitation_deposits="93" wetness="93" wind_intensity="24" />
  </weathers>
 </route>
 <route id="test-tail-0-0022" town="Town15">
  <waypoints>
   <position x="574.3" y="-134.9" z="139.2" />
   <position x="584.6" y="-152.8" z="139.7" />
   <position x="572.7" y="-169.6" z="140.7" />
   <position x="557.5" y="-182.7" z="141.7" />
   <position x="542.3" y="-195.7" z="142.7" />
   <position x="530.2" y="-206.1" z="143.5" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="580.7" y="-142.7" z="139.4" yaw="-51.6" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="0" fog_density="7" sun_altitude_angle="64" sun_azimuth_angle="143" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="test-tail-0-0023" town="Town04">
  <waypoints>
   <position x="-50.2" y="-217.6" z="0.0" />
   <position x="-62.9" y="-202.4" z="0.0" />
   <position x="-76.3" y="-187.9" z="0.0" />
   <position x="-90.4" y="-174.2" z="0.0" />
   <position x="-105.3" y="-161.3" z="0.0" />
   <position x="-112.3" y="-155.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-59.1" y="-206.9" z="0.0" yaw="130.2" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="3" sun_altitude_angle="53" sun_azimuth_angle="53" precipitation_deposits="0" wetness="0" wind_intensity="40" />
  </weathers>
 </route>
 <route id="test-tail-0-0024" town="Town04">
  <waypoints>
   <position x="-347.7" y="30.0" z="0.0" />
   <position x="-327.7" y="30.0" z="0.2" />
   <position x="-307.7" y="30.0" z="0.5" />
   <position x="-287.7" y="30.1" z="1.0" />
   <position x="-267.7" y="30.1" z="1.6" />
   <position x="-247.7" y="30.1" z="2.4" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-337.7" y="30.0" z="0.1" yaw="0.1" />
    <direction value="right" />
    <distance value="42" />
    <speed value="26" />
    <frequency from="95" to="213" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="10" sun_altitude_angle="0" sun_azimuth_angle="122" precipitation_deposits="90" wetness="90" wind_intensity="41" />
  </weathers>
 </route>
 <route id="test-tail-0-0025" town="Town15">
  <waypoints>
   <position x="577.0" y="310.0" z="118.0" />
   <position x="561.7" y="297.2" z="118.1" />
   <position x="546.3" y="284.3" z="118.2" />
   <position x="531.0" y="271.4" z="118.3" />
   <position x="515.7" y="258.6" z="118.4" />
   <position x="499.6" y="245.1" z="118.4" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="569.3" y="303.6" z="118.0" yaw="-140.1" />
    <direction value="left" />
    <distance value="40" />
    <speed value="26" />
    <frequency from="106" to="240" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="87" fog_density="2" sun_altitude_angle="65" sun_azimuth_angle="338" precipitation_deposits="64" wetness="64" wind_intensity="49" />
  </weathers>
 </route>
 <route id="test-tail-0-0026" town="Town15">
  <waypoints>
   <position x="421.1" y="-211.2" z="147.7" />
   <position x="436.3" y="-198.2" z="146.6" />
   <position x="451.5" y="-185.2" z="145.4" />
   <position x="466.7" y="-172.2" z="144.3" />
   <position x="481.9" y="-159.2" z="143.1" />
   <position x="498.6" y="-144.8" z="141.9" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="429.5" y="-204.0" z="147.1" yaw="40.6" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="9" sun_altitude_angle="69" sun_azimuth_angle="40" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="test-tail-0-0027" town="Town04">
  <waypoints>
   <position x="242.8" y="-364.2" z="0.0" />
   <position x="261.4" y="-363.8" z="0.0" />
   <position x="279.0" y="-361.3" z="0.0" />
   <position x="296.2" y="-356.3" z="0.0" />
   <position x="312.5" y="-349.1" z="0.0" />
   <position x="321.8" y="-343.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="253.4" y="-364.2" z="0.0" yaw="0.9" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="71" fog_density="6" sun_altitude_angle="-22" sun_azimuth_angle="15" precipitation_deposits="87" wetness="87" wind_intensity="34" />
  </weathers>
 </route>
 <route id="test-tail-0-0028" town="Town15">
  <waypoints>
   <position x="51.7" y="-550.5" z="157.9" />
   <position x="36.6" y="-563.6" z="159.4" />
   <position x="21.4" y="-576.6" z="160.7" />
   <position x="6.2" y="-589.6" z="162.0" />
   <position x="-9.0" y="-602.6" z="163.1" />
   <position x="-24.2" y="-615.7" z="164.1" />
   <position x="-33.3" y="-623.5" z="164.5" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="42.6" y="-558.4" z="158.8" yaw="-139.4" />
    <direction value="right" />
    <distance value="39" />
    <speed value="35" />
    <frequency from="88" to="194" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="43" fog_density="7" sun_altitude_angle="32" sun_azimuth_angle="95" precipitation_deposits="91" wetness="91" wind_intensity="67" />
  </weathers>
 </route>
 <route id="test-tail-0-0029" town="Town15">
  <waypoints>
   <position x="-845.8" y="158.5" z="173.6" />
   <position x="-865.6" y="155.2" z="173.5" />
   <position x="-885.3" y="151.9" z="173.2" />
   <position x="-905.1" y="148.7" z="172.7" />
   <position x="-924.8" y="145.5" z="172.0" />
   <position x="-944.2" y="141.3" z="171.2" />
   <position x="-953.8" y="138.7" z="170.7" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-857.7" y="156.5" z="173.5" yaw="-170.5" />
    <direction value="right" />
    <distance value="42" />
    <speed value="40" />
    <frequency from="87" to="252" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="3" sun_altitude_angle="14" sun_azimuth_angle="120" precipitation_deposits="0" wetness="0" wind_intensity="90" />
  </weathers>
 </route>
 <route id="test-tail-0-0030" town="Town15">
  <waypoints>
   <position x="178.3" y="172.0" z="135.1" />
   <position x="193.5" y="185.0" z="134.0" />
   <position x="208.7" y="198.0" z="133.2" />
   <position x="223.7" y="210.8" z="132.4" />
   <position x="238.9" y="223.7" z="131.7" />
   <position x="253.5" y="236.0" z="130.9" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="185.9" y="178.5" z="134.5" yaw="40.5" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="92" precipitation="77" fog_density="50" sun_altitude_angle="82" sun_azimuth_angle="35" precipitation_deposits="79" wetness="79" wind_intensity="17" />
  </weathers>
 </route>
 <route id="test-tail-0-0031" town="Town04">
  <waypoints>
   <position x="136.6" y="220.2" z="0.0" />
   <position x="155.1" y="213.7" z="0.0" />
   <position x="174.2" y="207.6" z="0.0" />
   <position x="193.2" y="201.5" z="0.0" />
   <position x="212.3" y="195.1" z="0.0" />
   <position x="219.0" y="192.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="147.6" y="216.2" z="0.0" yaw="-18.9" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="9" precipitation="0" fog_density="4" sun_altitude_angle="43" sun_azimuth_angle="248" precipitation_deposits="0" wetness="0" wind_intensity="16" />
  </weathers>
 </route>
 <route id="test-tail-0-0032" town="Town04">
  <waypoints>
   <position x="247.4" y="177.2" z="0.0" />
   <position x="265.8" y="169.3" z="0.0" />
   <position x="284.2" y="161.3" z="0.0" />
   <position x="302.5" y="153.1" z="0.0" />
   <position x="320.2" y="143.4" z="0.0" />
   <position x="332.0" y="135.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="259.4" y="172.0" z="0.0" yaw="-23.3" />
    <direction value="left" />
    <distance value="47" />
    <speed value="37" />
    <frequency from="108" to="186" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="0" fog_density="7" sun_altitude_angle="58" sun_azimuth_angle="212" precipitation_deposits="0" wetness="0" wind_intensity="30" snow="59" />
  </weathers>
 </route>
 <route id="test-tail-0-0033" town="Town15">
  <waypoints>
   <position x="-53.4" y="-616.6" z="164.8" />
   <position x="-38.3" y="-603.5" z="164.2" />
   <position x="-23.1" y="-590.5" z="163.3" />
   <position x="-7.9" y="-577.5" z="162.2" />
   <position x="7.3" y="-564.5" z="160.9" />
   <position x="18.7" y="-554.8" z="159.9" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-45.1" y="-609.4" z="164.5" yaw="40.6" />
    <direction value="right" />
    <distance value="42" />
    <speed value="30" />
    <frequency from="92" to="217" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="6" sun_altitude_angle="-69" sun_azimuth_angle="189" precipitation_deposits="0" wetness="0" wind_intensity="92" />
  </weathers>
 </route>
 <route id="test-tail-0-0034" town="Town04">
  <waypoints>
   <position x="314.3" y="10.2" z="1.1" />
   <position x="294.3" y="9.8" z="1.8" />
   <position x="274.3" y="9.5" z="2.7" />
   <position x="254.3" y="9.1" z="3.8" />
   <position x="234.3" y="8.8" z="5.0" />
   <position x="211.3" y="8.4" z="6.4" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="301.3" y="10.0" z="1.6" yaw="-179.0" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="12" precipitation="0" fog_density="9" sun_altitude_angle="6" sun_azimuth_angle="6" precipitation_deposits="81" wetness="81" wind_intensity="5" />
  </weathers>
 </route>
 <route id="test-tail-0-0035" town="Town15">
  <waypoints>
   <position x="613.1" y="866.6" z="118.8" />
   <position x="597.0" y="877.7" z="119.2" />
   <position x="578.9" y="885.0" z="119.6" />
   <position x="559.5" y="888.1" z="120.1" />
   <position x="540.0" y="886.7" z="120.5" />
   <position x="529.6" y="884.1" z="120.7" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="602.9" y="874.2" z="119.0" yaw="147.1" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="24" precipitation="0" fog_density="9" sun_altitude_angle="1" sun_azimuth_angle="11" precipitation_deposits="67" wetness="67" wind_intensity="66" />
  </weathers>
 </route>
 <route id="test-tail-0-0036" town="Town04">
  <waypoints>
   <position x="-112.6" y="390.7" z="0.0" />
   <position x="-130.0" y="398.5" z="0.0" />
   <position x="-148.2" y="404.4" z="0.0" />
   <position x="-166.9" y="408.5" z="0.0" />
   <position x="-185.9" y="410.7" z="0.0" />
   <position x="-205.3" y="411.1" z="0.0" />
   <position x="-217.3" y="411.1" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-121.2" y="394.8" z="0.0" yaw="156.1" />
    <direction value="right" />
    <distance value="46" />
    <speed value="43" />
    <frequency from="70" to="187" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="0" fog_density="9" sun_altitude_angle="64" sun_azimuth_angle="196" precipitation_deposits="0" wetness="0" wind_intensity="57" />
  </weathers>
 </route>
 <route id="test-tail-0-0037" town="Town04">
  <waypoints>
   <position x="-482.5" y="148.7" z="0.0" />
   <position x="-482.4" y="128.7" z="0.0" />
   <position x="-482.3" y="108.7" z="0.0" />
   <position x="-481.9" y="90.2" z="0.0" />
   <position x="-478.3" y="74.9" z="0.0" />
   <position x="-469.8" y="59.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-482.5" y="135.7" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="46" />
    <speed value="38" />
    <frequency from="74" to="221" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="52" precipitation="46" fog_density="1" sun_altitude_angle="-62" sun_azimuth_angle="242" precipitation_deposits="69" wetness="69" wind_intensity="63" />
  </weathers>
 </route>
 <route id="test-tail-0-0038" town="Town04">
  <waypoints>
   <position x="-136.0" y="426.4" z="0.0" />
   <position x="-115.7" y="419.1" z="0.0" />
   <position x="-96.2" y="409.8" z="0.0" />
   <position x="-77.7" y="398.6" z="0.0" />
   <position x="-60.5" y="385.6" z="0.0" />
   <position x="-46.2" y="372.5" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-123.7" y="422.3" z="0.0" yaw="-20.3" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="73" precipitation="53" fog_density="88" sun_altitude_angle="3" sun_azimuth_angle="129" precipitation_deposits="56" wetness="56" wind_intensity="44" />
  </weathers>
 </route>
 <route id="test-tail-0-0039" town="Town04">
  <waypoints>
   <position x="-83.9" y="143.6" z="1.1" />
   <position x="-100.6" y="136.4" z="2.0" />
   <position x="-114.0" y="124.2" z="3.2" />
   <position x="-122.6" y="108.2" z="4.6" />
   <position x="-125.5" y="90.3" z="6.3" />
   <position x="-125.2" y="84.8" z="6.8" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-95.0" y="139.6" z="1.7" yaw="206.1" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="2" sun_altitude_angle="11" sun_azimuth_angle="17" precipitation_deposits="0" wetness="0" wind_intensity="86" />
  </weathers>
 </route>
 <route id="test-tail-0-0040" town="Town04">
  <waypoints>
   <position x="292.2" y="16.8" z="1.9" />
   <position x="272.2" y="16.5" z="2.8" />
   <position x="252.2" y="16.1" z="3.9" />
   <position x="232.2" y="15.8" z="5.1" />
   <position x="212.2" y="15.4" z="6.3" />
   <position x="189.2" y="15.0" z="7.6" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="281.2" y="16.6" z="2.4" yaw="-179.0" />
    <direction value="left" />
    <distance value="44" />
    <speed value="43" />
    <frequency from="97" to="204" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="56" precipitation="44" fog_density="6" sun_altitude_angle="5" sun_azimuth_angle="93" precipitation_deposits="78" wetness="78" wind_intensity="45" />
  </weathers>
 </route>
 <route id="test-tail-0-0041" town="Town04">
  <waypoints>
   <position x="218.7" y="-371.2" z="0.0" />
   <position x="238.8" y="-371.2" z="0.0" />
   <position x="258.2" y="-371.1" z="0.0" />
   <position x="276.8" y="-368.8" z="0.0" />
   <position x="295.0" y="-364.1" z="0.0" />
   <position x="312.4" y="-357.0" z="0.0" />
   <position x="319.9" y="-353.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="228.8" y="-371.1" z="0.0" yaw="-0.2" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="90" to="244" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="87" fog_density="4" sun_altitude_angle="1" sun_azimuth_angle="34" precipitation_deposits="55" wetness="55" wind_intensity="37" />
  </weathers>
 </route>
 <route id="test-tail-0-0042" town="Town04">
  <waypoints>
   <position x="87.0" y="-380.7" z="0.0" />
   <position x="67.6" y="-370.5" z="0.0" />
   <position x="49.6" y="-357.9" z="0.0" />
   <position x="33.3" y="-343.2" z="0.0" />
   <position x="18.9" y="-326.6" z="0.0" />
   <position x="10.7" y="-314.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="76.1" y="-375.4" z="0.0" yaw="151.9" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="78" precipitation="37" fog_density="7" sun_altitude_angle="79" sun_azimuth_angle="140" precipitation_deposits="62" wetness="62" wind_intensity="90" />
  </weathers>
 </route>
 <route id="test-tail-0-0043" town="Town04">
  <waypoints>
   <position x="-482.2" y="94.1" z="0.0" />
   <position x="-479.6" y="78.6" z="0.0" />
   <position x="-473.0" y="64.4" z="0.0" />
   <position x="-462.8" y="52.4" z="0.0" />
   <position x="-449.8" y="43.6" z="0.0" />
   <position x="-444.7" y="41.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-480.2" y="80.9" z="0.0" yaw="-75.1" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="93" precipitation="0" fog_density="100" sun_altitude_angle="49" sun_azimuth_angle="91" precipitation_deposits="0" wetness="0" wind_intensity="15" />
  </weathers>
 </route>
 <route id="test-tail-0-0044" town="Town04">
  <waypoints>
   <position x="-490.8" y="240.9" z="0.0" />
   <position x="-490.6" y="221.1" z="0.0" />
   <position x="-490.1" y="201.2" z="0.0" />
   <position x="-489.8" y="181.0" z="0.0" />
   <position x="-489.6" y="161.7" z="0.0" />
   <position x="-489.5" y="140.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-490.8" y="229.0" z="0.0" yaw="270.4" />
    <direction value="right" />
    <distance value="43" />
    <speed value="37" />
    <frequency from="100" to="211" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="0" fog_density="5" sun_altitude_angle="33" sun_azimuth_angle="42" precipitation_deposits="0" wetness="0" wind_intensity="23" snow="63" />
  </weathers>
 </route>
 <route id="test-tail-0-0045" town="Town15">
  <waypoints>
   <position x="199.7" y="-8.5" z="119.5" />
   <position x="184.6" y="-21.5" z="119.6" />
   <position x="169.4" y="-34.5" z="119.9" />
   <position x="154.2" y="-47.6" z="120.9" />
   <position x="139.3" y="-60.7" z="122.1" />
   <position x="124.9" y="-75.8" z="122.8" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="189.9" y="-17.0" z="119.5" yaw="-139.4" />
    <direction value="right" />
    <distance value="45" />
    <speed value="26" />
    <frequency from="85" to="189" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="0" fog_density="9" sun_altitude_angle="2" sun_azimuth_angle="267" precipitation_deposits="0" wetness="0" wind_intensity="60" />
  </weathers>
 </route>
 <route id="test-tail-0-0046" town="Town15">
  <waypoints>
   <position x="81.9" y="687.2" z="130.1" />
   <position x="100.9" y="694.0" z="129.5" />
   <position x="120.6" y="698.5" z="128.7" />
   <position x="140.8" y="699.9" z="127.8" />
   <position x="160.9" y="697.5" z="126.9" />
   <position x="168.8" y="695.6" z="126.6" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="93.3" y="691.5" z="129.8" yaw="18.9" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="27" precipitation="0" fog_density="7" sun_altitude_angle="80" sun_azimuth_angle="102" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="test-tail-0-0047" town="Town15">
  <waypoints>
   <position x="65.6" y="679.3" z="130.7" />
   <position x="83.8" y="688.0" z="130.1" />
   <position x="102.9" y="694.5" z="129.4" />
   <position x="122.6" y="698.8" z="128.6" />
   <position x="142.8" y="699.8" z="127.7" />
   <position x="165.9" y="696.4" z="126.7" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="76.4" y="684.8" z="130.3" yaw="24.8" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="24" precipitation="0" fog_density="4" sun_altitude_angle="75" sun_azimuth_angle="353" precipitation_deposits="68" wetness="68" wind_intensity="75" />
  </weathers>
 </route>
 <route id="test-tail-0-0048" town="Town04">
  <waypoints>
   <position x="-140.7" y="-136.3" z="0.0" />
   <position x="-157.8" y="-126.2" z="0.0" />
   <position x="-175.0" y="-116.7" z="0.0" />
   <position x="-192.8" y="-108.5" z="0.0" />
   <position x="-211.2" y="-101.5" z="0.0" />
   <position x="-227.1" y="-96.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-150.0" y="-130.7" z="0.0" yaw="149.9" />
    <direction value="right" />
    <distance value="46" />
    <speed value="33" />
    <frequency from="92" to="251" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="5" sun_altitude_angle="50" sun_azimuth_angle="51" precipitation_deposits="0" wetness="0" wind_intensity="71" />
  </weathers>
 </route>
 <route id="test-tail-0-0049" town="Town15">
  <waypoints>
   <position x="126.9" y="156.5" z="139.3" />
   <position x="146.0" y="155.2" z="137.7" />
   <position x="164.2" y="161.4" z="136.2" />
   <position x="179.8" y="173.3" z="135.0" />
   <position x="195.0" y="186.3" z="133.9" />
   <position x="210.2" y="199.3" z="133.1" />
   <position x="215.3" y="203.6" z="132.9" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="138.3" y="154.8" z="138.3" yaw="-1.6" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="95" to="223" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="40" precipitation="0" fog_density="1" sun_altitude_angle="64" sun_azimuth_angle="119" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="test-tail-0-0050" town="Town15">
  <waypoints>
   <position x="627.8" y="149.1" z="127.0" />
   <position x="611.3" y="140.8" z="126.6" />
   <position x="596.0" y="127.8" z="126.0" />
   <position x="580.8" y="114.9" z="126.0" />
   <position x="565.6" y="101.9" z="126.7" />
   <position x="556.7" y="94.1" z="127.2" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="618.2" y="146.0" z="126.8" yaw="-149.2" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="29" precipitation="0" fog_density="7" sun_altitude_angle="83" sun_azimuth_angle="298" precipitation_deposits="0" wetness="0" wind_intensity="45" />
  </weathers>
 </route>
 <route id="test-tail-0-0051" town="Town04">
  <waypoints>
   <position x="245.8" y="-364.2" z="0.0" />
   <position x="264.0" y="-363.6" z="0.0" />
   <position x="281.6" y="-360.7" z="0.0" />
   <position x="298.7" y="-355.4" z="0.0" />
   <position x="315.6" y="-347.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="257.8" y="-364.1" z="0.0" yaw="2.9" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="3" sun_altitude_angle="42" sun_azimuth_angle="42" precipitation_deposits="0" wetness="0" wind_intensity="29" />
  </weathers>
 </route>
 <route id="test-tail-0-0052" town="Town04">
  <waypoints>
   <position x="-77.4" y="363.3" z="0.0" />
   <position x="-92.3" y="374.7" z="0.0" />
   <position x="-108.3" y="384.5" z="0.0" />
   <position x="-125.2" y="392.7" z="0.0" />
   <position x="-142.8" y="399.2" z="0.0" />
   <position x="-156.4" y="402.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-84.7" y="369.2" z="0.0" yaw="142.6" />
    <direction value="right" />
    <distance value="39" />
    <speed value="38" />
    <frequency from="71" to="185" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="10" precipitation="0" fog_density="0" sun_altitude_angle="46" sun_azimuth_angle="309" precipitation_deposits="0" wetness="0" wind_intensity="26" />
  </weathers>
 </route>
 <route id="test-tail-0-0053" town="Town15">
  <waypoints>
   <position x="-309.9" y="97.4" z="155.3" />
   <position x="-299.9" y="80.9" z="153.3" />
   <position x="-285.1" y="68.4" z="151.4" />
   <position x="-267.0" y="60.8" z="149.4" />
   <position x="-248.2" y="54.1" z="147.4" />
   <position x="-227.6" y="45.7" z="145.2" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-303.4" y="85.5" z="153.9" yaw="304.8" />
    <direction value="right" />
    <distance value="45" />
    <speed value="31" />
    <frequency from="85" to="251" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="35" precipitation="0" fog_density="9" sun_altitude_angle="86" sun_azimuth_angle="342" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="test-tail-0-0054" town="Town15">
  <waypoints>
   <position x="574.3" y="303.8" z="118.0" />
   <position x="559.0" y="291.0" z="118.1" />
   <position x="543.7" y="278.2" z="118.3" />
   <position x="528.4" y="265.3" z="118.3" />
   <position x="513.1" y="252.4" z="118.4" />
   <position x="498.5" y="240.2" z="118.4" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="565.9" y="296.8" z="118.1" yaw="-140.1" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="71" fog_density="100" sun_altitude_angle="36" sun_azimuth_angle="210" precipitation_deposits="74" wetness="74" wind_intensity="7" />
  </weathers>
 </route>
 <route id="test-tail-0-0055" town="Town15">
  <waypoints>
   <position x="866.6" y="167.3" z="132.7" />
   <position x="852.0" y="154.9" z="133.1" />
   <position x="836.8" y="141.9" z="133.6" />
   <position x="821.7" y="128.9" z="133.8" />
   <position x="806.5" y="115.9" z="134.0" />
   <position x="795.9" y="106.7" z="134.1" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="858.9" y="160.7" z="132.9" yaw="-139.6" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="66" precipitation="37" fog_density="92" sun_altitude_angle="2" sun_azimuth_angle="152" precipitation_deposits="44" wetness="44" wind_intensity="72" />
  </weathers>
 </route>
 <route id="test-tail-0-0056" town="Town04">
  <waypoints>
   <position x="-234.8" y="12.6" z="3.0" />
   <position x="-254.8" y="12.6" z="2.1" />
   <position x="-274.8" y="12.6" z="1.4" />
   <position x="-294.8" y="12.6" z="0.8" />
   <position x="-314.8" y="12.5" z="0.4" />
   <position x="-334.8" y="12.5" z="0.1" />
   <position x="-344.8" y="12.5" z="0.1" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-244.8" y="12.6" z="2.5" yaw="-179.9" />
    <direction value="right" />
    <distance value="44" />
    <speed value="34" />
    <frequency from="98" to="237" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="34" precipitation="0" fog_density="3" sun_altitude_angle="80" sun_azimuth_angle="10" precipitation_deposits="0" wetness="0" wind_intensity="58" />
  </weathers>
 </route>
 <route id="test-tail-0-0057" town="Town15">
  <waypoints>
   <position x="540.9" y="890.4" z="120.5" />
   <position x="561.2" y="891.5" z="120.0" />
   <position x="581.3" y="888.0" z="119.6" />
   <position x="600.0" y="880.1" z="119.1" />
   <position x="616.5" y="868.1" z="118.7" />
   <position x="629.2" y="854.3" z="118.4" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="550.0" y="891.5" z="120.3" yaw="3.7" />
    <direction value="right" />
    <distance value="36" />
    <speed value="27" />
    <frequency from="101" to="256" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="2" sun_altitude_angle="32" sun_azimuth_angle="65" precipitation_deposits="0" wetness="0" wind_intensity="36" />
  </weathers>
 </route>
 <route id="test-tail-0-0058" town="Town15">
  <waypoints>
   <position x="622.7" y="344.2" z="117.5" />
   <position x="607.3" y="331.4" z="117.7" />
   <position x="592.0" y="318.6" z="117.9" />
   <position x="576.6" y="305.8" z="118.0" />
   <position x="561.3" y="292.9" z="118.1" />
   <position x="552.1" y="285.2" z="118.2" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="613.5" y="336.5" z="117.7" yaw="-140.1" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="38" precipitation="0" fog_density="1" sun_altitude_angle="-63" sun_azimuth_angle="171" precipitation_deposits="0" wetness="0" wind_intensity="19" />
  </weathers>
 </route>
 <route id="test-tail-0-0059" town="Town15">
  <waypoints>
   <position x="201.0" y="391.8" z="146.4" />
   <position x="216.0" y="405.0" z="144.4" />
   <position x="230.9" y="418.4" z="142.3" />
   <position x="245.2" y="432.5" z="140.2" />
   <position x="259.6" y="446.1" z="138.2" />
   <position x="276.0" y="457.5" z="136.4" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="210.0" y="399.7" z="145.2" yaw="41.5" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="50" fog_density="0" sun_altitude_angle="69" sun_azimuth_angle="328" precipitation_deposits="60" wetness="60" wind_intensity="48" />
  </weathers>
 </route>
 <route id="test-tail-0-0060" town="Town15">
  <waypoints>
   <position x="560.9" y="502.3" z="115.1" />
   <position x="576.5" y="489.7" z="114.7" />
   <position x="592.0" y="477.2" z="114.5" />
   <position x="607.6" y="464.6" z="115.0" />
   <position x="623.2" y="452.0" z="115.6" />
   <position x="638.7" y="439.5" z="116.2" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="569.5" y="495.4" z="114.9" yaw="321.1" />
    <direction value="right" />
    <distance value="44" />
    <speed value="39" />
    <frequency from="89" to="202" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="58" precipitation="0" fog_density="0" sun_altitude_angle="31" sun_azimuth_angle="117" precipitation_deposits="0" wetness="0" wind_intensity="88" />
  </weathers>
 </route>
 <route id="test-tail-0-0061" town="Town15">
  <waypoints>
   <position x="518.1" y="887.2" z="121.0" />
   <position x="538.3" y="893.5" z="120.5" />
   <position x="559.3" y="895.1" z="120.1" />
   <position x="580.2" y="891.9" z="119.6" />
   <position x="599.9" y="884.1" z="119.2" />
   <position x="617.3" y="872.1" z="118.8" />
   <position x="625.2" y="864.4" z="118.6" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="529.0" y="891.2" z="120.7" yaw="16.7" />
    <direction value="right" />
    <distance value="44" />
    <speed value="26" />
    <frequency from="100" to="254" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="39" precipitation="0" fog_density="3" sun_altitude_angle="-60" sun_azimuth_angle="52" precipitation_deposits="0" wetness="0" wind_intensity="93" />
  </weathers>
 </route>
 <route id="test-tail-0-0062" town="Town15">
  <waypoints>
   <position x="130.9" y="323.2" z="151.5" />
   <position x="115.7" y="310.2" z="151.8" />
   <position x="100.5" y="297.2" z="152.0" />
   <position x="85.3" y="284.2" z="152.3" />
   <position x="70.1" y="271.3" z="152.6" />
   <position x="56.4" y="259.6" z="152.8" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="121.8" y="315.4" z="151.7" yaw="-139.6" />
    <direction value="right" />
    <distance value="39" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="48" fog_density="5" sun_altitude_angle="57" sun_azimuth_angle="78" precipitation_deposits="98" wetness="98" wind_intensity="28" />
  </weathers>
 </route>
 <route id="test-tail-0-0063" town="Town04">
  <waypoints>
   <position x="104.4" y="-387.4" z="0.0" />
   <position x="84.0" y="-379.3" z="0.0" />
   <position x="64.8" y="-368.8" z="0.0" />
   <position x="47.0" y="-355.9" z="0.0" />
   <position x="31.0" y="-340.9" z="0.0" />
   <position x="20.9" y="-329.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="92.0" y="-382.9" z="0.0" yaw="157.6" />
    <direction value="right" />
    <distance value="48" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="13" precipitation="0" fog_density="1" sun_altitude_angle="7" sun_azimuth_angle="99" precipitation_deposits="0" wetness="0" wind_intensity="17" />
  </weathers>
 </route>
 <route id="test-tail-0-0064" town="Town15">
  <waypoints>
   <position x="-918.6" y="149.3" z="172.3" />
   <position x="-898.9" y="152.5" z="172.9" />
   <position x="-879.1" y="155.7" z="173.3" />
   <position x="-859.4" y="159.0" z="173.5" />
   <position x="-839.7" y="162.4" z="173.5" />
   <position x="-817.0" y="166.3" z="173.3" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-907.8" y="151.1" z="172.6" yaw="9.1" />
    <direction value="right" />
    <distance value="45" />
    <speed value="35" />
    <frequency from="81" to="211" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="80" precipitation="90" fog_density="7" sun_altitude_angle="-54" sun_azimuth_angle="69" precipitation_deposits="97" wetness="97" wind_intensity="59" />
  </weathers>
 </route>
 <route id="test-tail-0-0065" town="Town04">
  <waypoints>
   <position x="-329.7" y="26.5" z="0.2" />
   <position x="-309.7" y="26.5" z="0.5" />
   <position x="-289.7" y="26.6" z="1.0" />
   <position x="-269.7" y="26.6" z="1.6" />
   <position x="-249.7" y="26.6" z="2.3" />
   <position x="-229.7" y="26.6" z="3.2" />
   <position x="-222.7" y="26.6" z="3.6" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-317.7" y="26.5" z="0.4" yaw="0.1" />
    <direction value="left" />
    <distance value="47" />
    <speed value="34" />
    <frequency from="100" to="222" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="83" sun_altitude_angle="32" sun_azimuth_angle="7" precipitation_deposits="0" wetness="0" wind_intensity="82" />
  </weathers>
 </route>
 <route id="test-tail-0-0066" town="Town15">
  <waypoints>
   <position x="882.4" y="225.0" z="131.4" />
   <position x="867.3" y="237.8" z="130.3" />
   <position x="851.8" y="250.4" z="129.1" />
   <position x="836.2" y="263.0" z="127.9" />
   <position x="820.7" y="275.6" z="126.7" />
   <position x="802.9" y="290.2" z="125.3" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="874.2" y="232.1" z="130.8" yaw="140.9" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="77" sun_altitude_angle="15" sun_azimuth_angle="323" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="test-tail-0-0067" town="Town15">
  <waypoints>
   <position x="688.6" y="91.3" z="130.7" />
   <position x="675.7" y="106.6" z="129.0" />
   <position x="662.8" y="121.9" z="127.8" />
   <position x="650.0" y="137.2" z="127.4" />
   <position x="635.2" y="148.4" z="127.2" />
   <position x="626.9" y="149.0" z="127.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="681.5" y="99.7" z="129.7" yaw="130.1" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="87" precipitation="38" fog_density="7" sun_altitude_angle="-47" sun_azimuth_angle="170" precipitation_deposits="64" wetness="64" wind_intensity="54" />
  </weathers>
 </route>
 <route id="test-tail-0-0068" town="Town15">
  <waypoints>
   <position x="323.4" y="295.7" z="128.0" />
   <position x="338.6" y="308.7" z="127.8" />
   <position x="353.8" y="321.7" z="128.5" />
   <position x="364.8" y="336.7" z="129.0" />
   <position x="360.6" y="354.5" z="129.4" />
   <position x="354.3" y="365.9" z="130.1" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="333.3" y="304.2" z="127.8" yaw="40.6" />
    <direction value="right" />
    <distance value="48" />
    <speed value="37" />
    <frequency from="85" to="231" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="11" precipitation="0" fog_density="3" sun_altitude_angle="38" sun_azimuth_angle="267" precipitation_deposits="0" wetness="0" wind_intensity="21" />
  </weathers>
 </route>
 <route id="test-tail-0-0069" town="Town15">
  <waypoints>
   <position x="-49.8" y="133.7" z="150.0" />
   <position x="-34.9" y="147.0" z="149.6" />
   <position x="-19.9" y="160.3" z="149.2" />
   <position x="-5.0" y="173.6" z="148.8" />
   <position x="10.0" y="186.9" z="148.3" />
   <position x="27.8" y="197.1" z="147.5" />
   <position x="33.7" y="199.0" z="147.2" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-42.3" y="140.3" z="149.8" yaw="41.7" />
    <direction value="right" />
    <distance value="38" />
    <speed value="45" />
    <frequency from="78" to="199" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="0" sun_altitude_angle="-86" sun_azimuth_angle="326" precipitation_deposits="90" wetness="90" wind_intensity="25" />
  </weathers>
 </route>
 <route id="test-tail-0-0070" town="Town04">
  <waypoints>
   <position x="245.3" y="9.0" z="4.4" />
   <position x="225.3" y="8.7" z="5.6" />
   <position x="205.3" y="8.3" z="6.8" />
   <position x="185.3" y="8.0" z="7.8" />
   <position x="166.3" y="7.6" z="8.7" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="235.3" y="8.8" z="5.0" yaw="-179.0" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="2" sun_altitude_angle="52" sun_azimuth_angle="214" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="test-tail-0-0071" town="Town04">
  <waypoints>
   <position x="-82.5" y="-181.6" z="0.0" />
   <position x="-97.0" y="-168.3" z="0.0" />
   <position x="-112.3" y="-155.8" z="0.0" />
   <position x="-128.3" y="-144.3" z="0.0" />
   <position x="-144.9" y="-133.7" z="0.0" />
   <position x="-158.6" y="-125.7" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-90.4" y="-174.2" z="0.0" yaw="137.6" />
    <direction value="right" />
    <distance value="47" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="61" precipitation="74" fog_density="8" sun_altitude_angle="-65" sun_azimuth_angle="260" precipitation_deposits="85" wetness="85" wind_intensity="52" />
  </weathers>
 </route>
 <route id="test-tail-0-0072" town="Town04">
  <waypoints>
   <position x="179.8" y="-389.0" z="0.0" />
   <position x="160.5" y="-389.1" z="0.0" />
   <position x="139.5" y="-388.0" z="0.0" />
   <position x="118.7" y="-384.3" z="0.0" />
   <position x="98.6" y="-378.0" z="0.0" />
   <position x="79.4" y="-369.2" z="0.0" />
   <position x="67.6" y="-362.3" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="167.8" y="-389.1" z="0.0" yaw="180.5" />
    <direction value="right" />
    <distance value="40" />
    <speed value="31" />
    <frequency from="101" to="216" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="12" precipitation="0" fog_density="6" sun_altitude_angle="14" sun_azimuth_angle="154" precipitation_deposits="0" wetness="0" wind_intensity="8" />
  </weathers>
 </route>
 <route id="test-tail-0-0073" town="Town04">
  <waypoints>
   <position x="-257.8" y="-90.1" z="0.0" />
   <position x="-277.3" y="-87.8" z="0.0" />
   <position x="-297.0" y="-86.9" z="0.0" />
   <position x="-317.9" y="-84.7" z="0.0" />
   <position x="-337.9" y="-77.6" z="0.0" />
   <position x="-346.2" y="-72.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-270.5" y="-88.5" z="0.0" yaw="173.8" />
    <direction value="right" />
    <distance value="42" />
    <speed value="28" />
    <frequency from="73" to="199" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="31" precipitation="0" fog_density="10" sun_altitude_angle="50" sun_azimuth_angle="144" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="test-tail-0-0074" town="Town15">
  <waypoints>
   <position x="-302.3" y="-326.3" z="139.8" />
   <position x="-312.0" y="-308.6" z="141.4" />
   <position x="-319.5" y="-289.9" z="143.1" />
   <position x="-324.1" y="-270.1" z="144.7" />
   <position x="-326.2" y="-250.1" z="146.4" />
   <position x="-327.8" y="-230.2" z="148.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-307.3" y="-317.6" z="140.6" yaw="119.3" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="2" precipitation="0" fog_density="7" sun_altitude_angle="72" sun_azimuth_angle="302" precipitation_deposits="0" wetness="0" wind_intensity="53" />
  </weathers>
 </route>
 <route id="test-tail-0-0075" town="Town15">
  <waypoints>
   <position x="971.3" y="697.5" z="119.9" />
   <position x="956.0" y="710.4" z="119.7" />
   <position x="940.7" y="723.2" z="119.6" />
   <position x="925.4" y="736.0" z="119.5" />
   <position x="909.8" y="747.8" z="119.3" />
   <position x="904.1" y="751.6" z="119.3" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="963.6" y="703.9" z="119.8" yaw="139.9" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="74" fog_density="0" sun_altitude_angle="-73" sun_azimuth_angle="229" precipitation_deposits="66" wetness="66" wind_intensity="94" />
  </weathers>
 </route>
 <route id="test-tail-0-0076" town="Town04">
  <waypoints>
   <position x="265.2" y="16.3" z="3.2" />
   <position x="245.2" y="16.0" z="4.4" />
   <position x="225.2" y="15.7" z="5.6" />
   <position x="205.2" y="15.3" z="6.8" />
   <position x="185.2" y="15.0" z="7.8" />
   <position x="162.2" y="14.6" z="8.9" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="254.2" y="16.1" z="3.8" yaw="-179.0" />
    <direction value="right" />
    <distance value="44" />
    <speed value="28" />
    <frequency from="93" to="191" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="77" precipitation="99" fog_density="9" sun_altitude_angle="-53" sun_azimuth_angle="88" precipitation_deposits="56" wetness="56" wind_intensity="11" />
  </weathers>
 </route>
 <route id="test-tail-0-0077" town="Town15">
  <waypoints>
   <position x="552.8" y="88.9" z="127.5" />
   <position x="551.6" y="71.0" z="128.4" />
   <position x="563.1" y="55.5" z="129.4" />
   <position x="576.2" y="40.4" z="130.5" />
   <position x="589.2" y="25.2" z="131.7" />
   <position x="601.9" y="10.4" z="132.8" />
   <position x="605.8" y="5.9" z="133.2" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="550.2" y="79.2" z="128.0" yaw="-91.2" />
    <direction value="right" />
    <distance value="42" />
    <speed value="32" />
    <frequency from="84" to="226" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="20" precipitation="0" fog_density="3" sun_altitude_angle="7" sun_azimuth_angle="145" precipitation_deposits="0" wetness="0" wind_intensity="65" />
  </weathers>
 </route>
 <route id="test-tail-0-0078" town="Town15">
  <waypoints>
   <position x="556.9" y="489.8" z="115.0" />
   <position x="541.3" y="502.4" z="115.5" />
   <position x="525.8" y="515.0" z="116.1" />
   <position x="510.3" y="527.6" z="116.9" />
   <position x="494.8" y="540.3" z="118.1" />
   <position x="486.3" y="547.2" z="118.9" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="548.3" y="496.7" z="115.3" yaw="140.9" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="0" fog_density="70" sun_altitude_angle="51" sun_azimuth_angle="205" precipitation_deposits="0" wetness="0" wind_intensity="32" />
  </weathers>
 </route>
 <route id="test-tail-0-0079" town="Town04">
  <waypoints>
   <position x="-15.2" y="176.4" z="0.0" />
   <position x="-15.1" y="196.4" z="0.0" />
   <position x="-15.0" y="216.4" z="0.0" />
   <position x="-15.5" y="235.1" z="0.0" />
   <position x="-17.9" y="253.4" z="0.0" />
   <position x="-19.3" y="260.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-15.1" y="186.4" z="0.0" yaw="89.7" />
    <direction value="right" />
    <distance value="42" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="47" precipitation="0" fog_density="3" sun_altitude_angle="31" sun_azimuth_angle="227" precipitation_deposits="47" wetness="47" wind_intensity="60" />
  </weathers>
 </route>
 <route id="test-tail-0-0080" town="Town15">
  <waypoints>
   <position x="143.1" y="154.9" z="137.9" />
   <position x="161.6" y="160.0" z="136.4" />
   <position x="177.6" y="171.3" z="135.2" />
   <position x="192.7" y="184.3" z="134.1" />
   <position x="208.0" y="197.3" z="133.2" />
   <position x="222.9" y="210.1" z="132.5" />
   <position x="230.6" y="216.6" z="132.1" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="153.6" y="156.8" z="137.1" yaw="16.5" />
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
 <route id="test-tail-0-0081" town="Town15">
  <waypoints>
   <position x="553.2" y="89.7" z="127.4" />
   <position x="551.3" y="71.9" z="128.4" />
   <position x="562.5" y="56.3" z="129.4" />
   <position x="575.5" y="41.1" z="130.5" />
   <position x="588.6" y="26.0" z="131.6" />
   <position x="604.5" y="7.4" z="133.1" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="550.2" y="80.1" z="128.0" yaw="-93.7" />
    <direction value="right" />
    <distance value="43" />
    <speed value="25" />
    <frequency from="108" to="233" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="0" fog_density="69" sun_altitude_angle="82" sun_azimuth_angle="64" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="test-tail-0-0082" town="Town04">
  <waypoints>
   <position x="-240.6" y="435.7" z="0.0" />
   <position x="-220.6" y="435.6" z="0.0" />
   <position x="-200.6" y="435.6" z="0.0" />
   <position x="-179.3" y="434.7" z="0.0" />
   <position x="-158.0" y="431.8" z="0.0" />
   <position x="-145.3" y="429.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-230.6" y="435.7" z="0.0" yaw="-0.2" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="82" precipitation="73" fog_density="1" sun_altitude_angle="-56" sun_azimuth_angle="343" precipitation_deposits="87" wetness="87" wind_intensity="13" />
  </weathers>
 </route>
 <route id="test-tail-0-0083" town="Town04">
  <waypoints>
   <position x="-15.2" y="173.4" z="0.0" />
   <position x="-15.1" y="193.4" z="0.0" />
   <position x="-15.0" y="213.4" z="0.0" />
   <position x="-15.3" y="232.4" z="0.0" />
   <position x="-17.4" y="250.7" z="0.0" />
   <position x="-21.1" y="267.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-15.2" y="183.4" z="0.0" yaw="89.7" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="4" precipitation="0" fog_density="7" sun_altitude_angle="7" sun_azimuth_angle="7" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="test-tail-0-0084" town="Town15">
  <waypoints>
   <position x="626.0" y="152.4" z="127.0" />
   <position x="646.0" y="146.6" z="127.3" />
   <position x="659.4" y="131.4" z="127.6" />
   <position x="672.3" y="116.1" z="128.4" />
   <position x="685.2" y="100.8" z="129.9" />
   <position x="700.0" y="83.2" z="131.9" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="638.6" y="151.0" z="127.2" yaw="338.9" />
    <direction value="right" />
    <distance value="38" />
    <speed value="45" />
    <frequency from="72" to="197" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="58" fog_density="91" sun_altitude_angle="49" sun_azimuth_angle="156" precipitation_deposits="58" wetness="58" wind_intensity="47" />
  </weathers>
 </route>
 <route id="test-tail-0-0085" town="Town15">
  <waypoints>
   <position x="722.0" y="371.2" z="118.4" />
   <position x="737.5" y="358.6" z="119.6" />
   <position x="753.1" y="346.0" z="120.8" />
   <position x="768.6" y="333.5" z="122.0" />
   <position x="784.2" y="320.9" z="123.2" />
   <position x="799.0" y="309.0" z="124.3" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="730.5" y="364.3" z="119.0" yaw="-38.9" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="86" to="242" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="54" precipitation="77" fog_density="88" sun_altitude_angle="73" sun_azimuth_angle="266" precipitation_deposits="76" wetness="76" wind_intensity="57" />
  </weathers>
 </route>
 <route id="test-tail-0-0086" town="Town15">
  <waypoints>
   <position x="584.5" y="-154.0" z="139.7" />
   <position x="571.9" y="-170.3" z="140.7" />
   <position x="556.7" y="-183.3" z="141.7" />
   <position x="541.5" y="-196.3" z="142.8" />
   <position x="526.4" y="-209.3" z="143.8" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="580.3" y="-163.0" z="140.2" yaw="-134.0" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="84" precipitation="0" fog_density="73" sun_altitude_angle="-13" sun_azimuth_angle="115" precipitation_deposits="0" wetness="0" wind_intensity="50" />
  </weathers>
 </route>
 <route id="test-tail-0-0087" town="Town04">
  <waypoints>
   <position x="-218.8" y="5.7" z="3.8" />
   <position x="-238.8" y="5.6" z="2.8" />
   <position x="-258.8" y="5.6" z="2.0" />
   <position x="-278.8" y="5.6" z="1.3" />
   <position x="-298.8" y="5.5" z="0.7" />
   <position x="-307.8" y="5.5" z="0.5" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-228.8" y="5.6" z="3.2" yaw="-179.9" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="19" precipitation="0" fog_density="5" sun_altitude_angle="16" sun_azimuth_angle="43" precipitation_deposits="0" wetness="0" wind_intensity="63" />
  </weathers>
 </route>
 <route id="test-tail-0-0088" town="Town15">
  <waypoints>
   <position x="-671.9" y="244.0" z="169.0" />
   <position x="-653.3" y="248.4" z="168.9" />
   <position x="-633.8" y="252.9" z="168.9" />
   <position x="-614.4" y="257.6" z="168.9" />
   <position x="-594.2" y="260.0" z="169.0" />
   <position x="-571.1" y="249.4" z="169.4" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-660.3" y="246.8" z="169.0" yaw="13.1" />
    <direction value="right" />
    <distance value="43" />
    <speed value="30" />
    <frequency from="110" to="255" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="96" precipitation="65" fog_density="85" sun_altitude_angle="-21" sun_azimuth_angle="24" precipitation_deposits="79" wetness="79" wind_intensity="18" />
  </weathers>
 </route>
 <route id="test-tail-0-0089" town="Town04">
  <waypoints>
   <position x="399.2" y="-282.0" z="0.0" />
   <position x="391.2" y="-301.6" z="0.0" />
   <position x="380.6" y="-319.9" z="0.0" />
   <position x="367.6" y="-336.6" z="0.0" />
   <position x="352.4" y="-351.4" z="0.0" />
   <position x="344.1" y="-358.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="395.5" y="-291.9" z="0.0" yaw="247.7" />
    <direction value="right" />
    <distance value="38" />
    <speed value="35" />
    <frequency from="85" to="200" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="91" precipitation="65" fog_density="4" sun_altitude_angle="-68" sun_azimuth_angle="175" precipitation_deposits="42" wetness="42" wind_intensity="68" />
  </weathers>
 </route>
 <route id="test-tail-0-0090" town="Town04">
  <waypoints>
   <position x="129.3" y="223.2" z="0.0" />
   <position x="147.6" y="216.2" z="0.0" />
   <position x="166.6" y="210.1" z="0.0" />
   <position x="185.6" y="203.9" z="0.0" />
   <position x="204.7" y="197.7" z="0.0" />
   <position x="220.9" y="191.9" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="140.2" y="218.8" z="0.0" yaw="-20.5" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="60" precipitation="32" fog_density="9" sun_altitude_angle="89" sun_azimuth_angle="347" precipitation_deposits="76" wetness="76" wind_intensity="5" />
  </weathers>
 </route>
 <route id="test-tail-0-0091" town="Town15">
  <waypoints>
   <position x="-696.3" y="238.3" z="169.0" />
   <position x="-676.8" y="242.9" z="169.0" />
   <position x="-658.1" y="247.3" z="169.0" />
   <position x="-638.7" y="251.8" z="168.9" />
   <position x="-619.2" y="256.5" z="168.8" />
   <position x="-600.4" y="260.0" z="169.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-685.6" y="240.9" z="169.0" yaw="13.3" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="22" precipitation="0" fog_density="6" sun_altitude_angle="40" sun_azimuth_angle="88" precipitation_deposits="0" wetness="0" wind_intensity="51" />
  </weathers>
 </route>
 <route id="test-tail-0-0092" town="Town04">
  <waypoints>
   <position x="-103.4" y="381.8" z="0.0" />
   <position x="-120.0" y="390.5" z="0.0" />
   <position x="-137.5" y="397.4" z="0.0" />
   <position x="-155.5" y="402.6" z="0.0" />
   <position x="-173.9" y="406.0" z="0.0" />
   <position x="-192.6" y="407.5" z="0.0" />
   <position x="-205.3" y="407.6" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-115.0" y="388.0" z="0.0" yaw="153.5" />
    <direction value="right" />
    <distance value="42" />
    <speed value="32" />
    <frequency from="85" to="200" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="36" precipitation="0" fog_density="8" sun_altitude_angle="57" sun_azimuth_angle="32" precipitation_deposits="0" wetness="0" wind_intensity="7" />
  </weathers>
 </route>
 <route id="test-tail-0-0093" town="Town04">
  <waypoints>
   <position x="-95.1" y="380.8" z="0.0" />
   <position x="-111.7" y="390.3" z="0.0" />
   <position x="-129.1" y="398.1" z="0.0" />
   <position x="-147.3" y="404.1" z="0.0" />
   <position x="-165.9" y="408.3" z="0.0" />
   <position x="-188.7" y="410.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-103.3" y="385.7" z="0.0" yaw="150.1" />
    <direction value="right" />
    <distance value="42" />
    <speed value="42" />
    <frequency from="73" to="247" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="51" precipitation="0" fog_density="61" sun_altitude_angle="84" sun_azimuth_angle="204" precipitation_deposits="0" wetness="0" wind_intensity="60" />
  </weathers>
 </route>
 <route id="test-tail-0-0094" town="Town15">
  <waypoints>
   <position x="720.5" y="463.9" z="116.8" />
   <position x="728.1" y="482.4" z="117.0" />
   <position x="736.0" y="500.7" z="117.2" />
   <position x="745.1" y="518.4" z="117.4" />
   <position x="754.9" y="534.7" z="117.6" />
   <position x="768.2" y="553.3" z="117.8" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="725.0" y="475.0" z="116.9" yaw="67.7" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="9" sun_altitude_angle="77" sun_azimuth_angle="242" precipitation_deposits="95" wetness="95" wind_intensity="62" />
  </weathers>
 </route>
 <route id="test-tail-0-0095" town="Town15">
  <waypoints>
   <position x="468.7" y="229.7" z="117.9" />
   <position x="484.1" y="242.6" z="118.3" />
   <position x="499.4" y="255.4" z="118.4" />
   <position x="514.7" y="268.2" z="118.4" />
   <position x="530.1" y="281.1" z="118.3" />
   <position x="547.0" y="295.2" z="118.1" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="478.7" y="238.1" z="118.2" yaw="40.0" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="59" precipitation="0" fog_density="9" sun_altitude_angle="70" sun_azimuth_angle="210" precipitation_deposits="0" wetness="0" wind_intensity="70" />
  </weathers>
 </route>
 <route id="test-tail-0-0096" town="Town04">
  <waypoints>
   <position x="-68.5" y="364.8" z="0.0" />
   <position x="-83.6" y="377.1" z="0.0" />
   <position x="-99.9" y="387.8" z="0.0" />
   <position x="-117.1" y="396.8" z="0.0" />
   <position x="-135.2" y="404.1" z="0.0" />
   <position x="-151.1" y="408.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-76.7" y="371.8" z="0.0" yaw="141.2" />
    <direction value="left" />
    <distance value="43" />
    <speed value="40" />
    <frequency from="87" to="240" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="98" precipitation="77" fog_density="8" sun_altitude_angle="20" sun_azimuth_angle="134" precipitation_deposits="91" wetness="91" wind_intensity="48" />
  </weathers>
 </route>
 <route id="test-tail-0-0097" town="Town04">
  <waypoints>
   <position x="-2.0" y="277.7" z="0.0" />
   <position x="2.7" y="257.7" z="0.0" />
   <position x="5.4" y="237.4" z="0.0" />
   <position x="6.0" y="217.0" z="0.0" />
   <position x="5.9" y="197.0" z="0.0" />
   <position x="5.9" y="186.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="1.0" y="265.8" z="0.0" yaw="-77.3" />
    <direction value="left" />
    <distance value="36" />
    <speed value="36" />
    <frequency from="100" to="234" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="90" precipitation="0" fog_density="50" sun_altitude_angle="19" sun_azimuth_angle="97" precipitation_deposits="0" wetness="0" wind_intensity="18" />
  </weathers>
 </route>
 <route id="test-tail-0-0098" town="Town04">
  <waypoints>
   <position x="-110.0" y="381.5" z="0.0" />
   <position x="-126.6" y="389.5" z="0.0" />
   <position x="-143.8" y="395.8" z="0.0" />
   <position x="-161.7" y="400.4" z="0.0" />
   <position x="-179.9" y="403.2" z="0.0" />
   <position x="-194.6" y="404.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-119.0" y="386.1" z="0.0" yaw="154.4" />
    <direction value="right" />
    <distance value="45" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="64" precipitation="0" fog_density="6" sun_altitude_angle="60" sun_azimuth_angle="351" precipitation_deposits="0" wetness="0" wind_intensity="43" />
  </weathers>
 </route>
 <route id="test-tail-0-0099" town="Town15">
  <waypoints>
   <position x="-183.2" y="6.7" z="139.4" />
   <position x="-197.3" y="20.8" z="141.4" />
   <position x="-212.8" y="33.0" z="143.3" />
   <position x="-229.9" y="42.9" z="145.3" />
   <position x="-247.3" y="50.0" z="147.2" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-191.6" y="15.3" z="140.6" yaw="134.7" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="50" precipitation="66" fog_density="9" sun_altitude_angle="11" sun_azimuth_angle="128" precipitation_deposits="89" wetness="89" wind_intensity="85" />
  </weathers>
 </route>
 <route id="test-tail-0-0100" town="Town04">
  <waypoints>
   <position x="-145.6" y="396.4" z="0.0" />
   <position x="-163.5" y="400.8" z="0.0" />
   <position x="-181.7" y="403.3" z="0.0" />
   <position x="-200.3" y="404.1" z="0.0" />
   <position x="-220.3" y="404.1" z="0.0" />
   <position x="-232.3" y="404.2" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-157.2" y="399.4" z="0.0" yaw="167.1" />
    <direction value="right" />
    <distance value="44" />
    <speed value="38" />
    <frequency from="88" to="256" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="69" precipitation="68" fog_density="1" sun_altitude_angle="45" sun_azimuth_angle="32" precipitation_deposits="96" wetness="96" wind_intensity="11" />
  </weathers>
 </route>
 <route id="test-tail-0-0101" town="Town15">
  <waypoints>
   <position x="626.9" y="433.2" z="116.1" />
   <position x="611.3" y="445.8" z="115.5" />
   <position x="595.8" y="458.4" z="114.9" />
   <position x="580.2" y="470.9" z="114.5" />
   <position x="564.7" y="483.5" z="114.8" />
   <position x="549.1" y="496.1" z="115.2" />
   <position x="541.3" y="502.4" z="115.5" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="616.8" y="441.4" z="115.7" yaw="141.1" />
    <direction value="right" />
    <distance value="44" />
    <speed value="28" />
    <frequency from="101" to="185" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="36" fog_density="53" sun_altitude_angle="-57" sun_azimuth_angle="61" precipitation_deposits="76" wetness="76" wind_intensity="60" />
  </weathers>
 </route>
 <route id="test-tail-0-0102" town="Town04">
  <waypoints>
   <position x="55.5" y="-321.0" z="0.0" />
   <position x="68.9" y="-333.1" z="0.0" />
   <position x="83.6" y="-343.4" z="0.0" />
   <position x="99.6" y="-351.8" z="0.0" />
   <position x="116.4" y="-358.2" z="0.0" />
   <position x="135.7" y="-362.8" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="64.7" y="-329.6" z="0.0" yaw="-40.8" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="23" precipitation="0" fog_density="10" sun_altitude_angle="-29" sun_azimuth_angle="336" precipitation_deposits="83" wetness="83" wind_intensity="38" />
  </weathers>
 </route>
 <route id="test-tail-0-0103" town="Town04">
  <waypoints>
   <position x="218.0" y="193.0" z="0.0" />
   <position x="236.8" y="185.6" z="0.0" />
   <position x="255.3" y="177.6" z="0.0" />
   <position x="273.6" y="169.7" z="0.0" />
   <position x="292.0" y="161.8" z="0.0" />
   <position x="312.2" y="152.0" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="228.4" y="189.0" z="0.0" yaw="-21.7" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="7" sun_altitude_angle="16" sun_azimuth_angle="196" precipitation_deposits="0" wetness="0" wind_intensity="49" />
  </weathers>
 </route>
 <route id="test-tail-0-0104" town="Town15">
  <waypoints>
   <position x="485.7" y="-155.9" z="142.8" />
   <position x="500.9" y="-142.9" z="141.7" />
   <position x="516.0" y="-129.9" z="140.7" />
   <position x="531.2" y="-116.9" z="139.8" />
   <position x="545.9" y="-104.4" z="139.1" />
   <position x="559.9" y="-91.2" z="138.4" />
   <position x="563.3" y="-81.9" z="138.2" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="493.3" y="-149.4" z="142.3" yaw="40.6" />
    <direction value="right" />
    <distance value="41" />
    <speed value="30" />
    <frequency from="73" to="240" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="8" precipitation="0" fog_density="0" sun_altitude_angle="60" sun_azimuth_angle="45" precipitation_deposits="0" wetness="0" wind_intensity="55" />
  </weathers>
 </route>
 <route id="test-tail-0-0105" town="Town15">
  <waypoints>
   <position x="266.7" y="52.9" z="118.0" />
   <position x="281.9" y="66.0" z="117.7" />
   <position x="297.1" y="79.0" z="117.4" />
   <position x="312.3" y="92.0" z="117.0" />
   <position x="327.5" y="105.0" z="116.9" />
   <position x="343.4" y="118.7" z="116.7" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="274.3" y="59.4" z="117.9" yaw="40.6" />
    <direction value="right" />
    <distance value="46" />
    <speed value="29" />
    <frequency from="74" to="184" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="53" precipitation="0" fog_density="5" sun_altitude_angle="-13" sun_azimuth_angle="285" precipitation_deposits="0" wetness="0" wind_intensity="25" snow="71" />
  </weathers>
 </route>
 <route id="test-tail-0-0106" town="Town04">
  <waypoints>
   <position x="-296.7" y="37.0" z="0.8" />
   <position x="-276.7" y="37.1" z="1.3" />
   <position x="-256.7" y="37.1" z="2.0" />
   <position x="-236.7" y="37.1" z="2.9" />
   <position x="-216.7" y="37.2" z="3.9" />
   <position x="-204.7" y="37.2" z="4.5" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-286.7" y="37.1" z="1.0" yaw="0.1" />
    <direction value="right" />
    <distance value="38" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="62" precipitation="0" fog_density="0" sun_altitude_angle="10" sun_azimuth_angle="130" precipitation_deposits="0" wetness="0" wind_intensity="85" />
  </weathers>
 </route>
 <route id="test-tail-0-0107" town="Town04">
  <waypoints>
   <position x="-476.7" y="288.0" z="0.0" />
   <position x="-481.0" y="270.3" z="0.0" />
   <position x="-483.3" y="252.2" z="0.0" />
   <position x="-483.8" y="233.9" z="0.0" />
   <position x="-483.4" y="212.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-479.7" y="276.5" z="0.0" yaw="257.3" />
    <direction value="right" />
    <distance value="37" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="72" precipitation="94" fog_density="67" sun_altitude_angle="48" sun_azimuth_angle="90" precipitation_deposits="83" wetness="83" wind_intensity="61" />
  </weathers>
 </route>
 <route id="test-tail-0-0108" town="Town15">
  <waypoints>
   <position x="640.0" y="422.5" z="116.6" />
   <position x="624.6" y="435.1" z="116.0" />
   <position x="609.0" y="447.7" z="115.4" />
   <position x="593.4" y="460.3" z="114.8" />
   <position x="577.9" y="472.8" z="114.5" />
   <position x="566.2" y="482.2" z="114.8" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="630.0" y="430.7" z="116.2" yaw="141.1" />
    <direction value="right" />
    <distance value="47" />
    <speed value="38" />
    <frequency from="71" to="255" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="67" precipitation="0" fog_density="3" sun_altitude_angle="87" sun_azimuth_angle="305" precipitation_deposits="0" wetness="0" wind_intensity="91" />
  </weathers>
 </route>
 <route id="test-tail-0-0109" town="Town04">
  <waypoints>
   <position x="-87.6" y="367.0" z="0.0" />
   <position x="-102.8" y="377.3" z="0.0" />
   <position x="-119.0" y="386.1" z="0.0" />
   <position x="-136.0" y="393.2" z="0.0" />
   <position x="-153.6" y="398.6" z="0.0" />
   <position x="-173.5" y="402.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-96.6" y="373.4" z="0.0" yaw="146.3" />
    <direction value="right" />
    <distance value="39" />
    <speed value="26" />
    <frequency from="87" to="204" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="17" precipitation="0" fog_density="2" sun_altitude_angle="51" sun_azimuth_angle="196" precipitation_deposits="0" wetness="0" wind_intensity="68" />
  </weathers>
 </route>
 <route id="test-tail-0-0110" town="Town15">
  <waypoints>
   <position x="-191.4" y="20.1" z="140.9" />
   <position x="-177.4" y="5.8" z="138.9" />
   <position x="-163.4" y="-8.6" z="136.9" />
   <position x="-149.5" y="-22.9" z="134.9" />
   <position x="-135.4" y="-37.0" z="133.0" />
   <position x="-124.8" y="-45.7" z="131.7" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="-184.3" y="12.9" z="139.9" yaw="314.2" />
    <direction value="right" />
    <distance value="46" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="65" precipitation="78" fog_density="49" sun_altitude_angle="74" sun_azimuth_angle="146" precipitation_deposits="49" wetness="49" wind_intensity="11" />
  </weathers>
 </route>
 <route id="test-tail-0-0111" town="Town04">
  <waypoints>
   <position x="-319.3" y="404.5" z="0.0" />
   <position x="-337.5" y="403.5" z="0.0" />
   <position x="-355.5" y="400.6" z="0.0" />
   <position x="-373.1" y="395.6" z="0.0" />
   <position x="-390.0" y="388.7" z="0.0" />
   <position x="-396.5" y="385.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-332.1" y="404.0" z="0.0" yaw="184.3" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="63" precipitation="0" fog_density="7" sun_altitude_angle="70" sun_azimuth_angle="352" precipitation_deposits="0" wetness="0" wind_intensity="78" />
  </weathers>
 </route>
 <route id="test-tail-0-0112" town="Town15">
  <waypoints>
   <position x="-196.6" y="24.9" z="141.6" />
   <position x="-182.2" y="10.8" z="139.6" />
   <position x="-168.3" y="-3.6" z="137.6" />
   <position x="-154.3" y="-17.9" z="135.6" />
   <position x="-140.4" y="-32.2" z="133.7" />
   <position x="-126.4" y="-44.6" z="131.9" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-187.8" y="16.5" z="140.4" yaw="314.2" />
    <direction value="right" />
    <distance value="37" />
    <speed value="42" />
    <frequency from="98" to="242" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="46" precipitation="0" fog_density="2" sun_altitude_angle="7" sun_azimuth_angle="12" precipitation_deposits="47" wetness="47" wind_intensity="69" />
  </weathers>
 </route>
 <route id="test-tail-0-0113" town="Town04">
  <waypoints>
   <position x="-63.6" y="30.4" z="9.9" />
   <position x="-43.7" y="30.4" z="10.3" />
   <position x="-23.7" y="30.5" z="10.6" />
   <position x="-3.7" y="30.6" z="10.9" />
   <position x="16.3" y="30.6" z="11.0" />
   <position x="36.3" y="30.7" z="11.0" />
   <position x="46.3" y="30.8" z="11.0" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="-50.6" y="30.4" z="10.1" yaw="0.1" />
    <direction value="right" />
    <distance value="47" />
    <speed value="28" />
    <frequency from="81" to="249" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="25" precipitation="0" fog_density="4" sun_altitude_angle="52" sun_azimuth_angle="321" precipitation_deposits="0" wetness="0" wind_intensity="15" />
  </weathers>
 </route>
 <route id="test-tail-0-0114" town="Town15">
  <waypoints>
   <position x="774.9" y="328.4" z="122.5" />
   <position x="790.4" y="315.9" z="123.7" />
   <position x="806.0" y="303.3" z="124.9" />
   <position x="821.5" y="290.7" z="126.1" />
   <position x="837.8" y="277.5" z="127.4" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="785.0" y="320.3" z="123.3" yaw="-38.9" />
    <direction value="right" />
    <distance value="41" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="79" precipitation="99" fog_density="3" sun_altitude_angle="42" sun_azimuth_angle="103" precipitation_deposits="63" wetness="63" wind_intensity="65" />
  </weathers>
 </route>
 <route id="test-tail-0-0115" town="Town15">
  <waypoints>
   <position x="-827.9" y="164.4" z="173.4" />
   <position x="-808.2" y="167.8" z="173.2" />
   <position x="-788.5" y="171.3" z="173.0" />
   <position x="-768.8" y="174.8" z="172.7" />
   <position x="-749.1" y="178.3" z="172.5" />
   <position x="-735.3" y="180.8" z="172.3" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-816.0" y="166.4" z="173.3" yaw="9.9" />
    <direction value="right" />
    <distance value="43" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="28" precipitation="0" fog_density="7" sun_altitude_angle="35" sun_azimuth_angle="1" precipitation_deposits="73" wetness="73" wind_intensity="41" />
  </weathers>
 </route>
 <route id="test-tail-0-0116" town="Town15">
  <waypoints>
   <position x="-67.0" y="-262.7" z="128.5" />
   <position x="-53.7" y="-247.7" z="128.1" />
   <position x="-40.5" y="-232.7" z="127.7" />
   <position x="-27.3" y="-217.7" z="127.3" />
   <position x="-14.0" y="-202.8" z="126.8" />
   <position x="-0.7" y="-187.9" z="126.1" />
   <position x="5.3" y="-181.2" z="125.7" />
  </waypoints>
  <scenarios>
   <scenario name="Rockfall_1" type="Rockfall">
    <trigger_point x="-60.3" y="-255.3" z="128.3" yaw="48.5" />
    <direction value="left" />
    <distance value="38" />
    <speed value="33" />
    <frequency from="103" to="206" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="100" precipitation="51" fog_density="5" sun_altitude_angle="84" sun_azimuth_angle="52" precipitation_deposits="59" wetness="59" wind_intensity="74" />
  </weathers>
 </route>
 <route id="test-tail-0-0117" town="Town04">
  <waypoints>
   <position x="243.2" y="16.0" z="4.5" />
   <position x="223.2" y="15.6" z="5.7" />
   <position x="203.2" y="15.3" z="6.9" />
   <position x="183.2" y="14.9" z="7.9" />
   <position x="163.2" y="14.6" z="8.9" />
   <position x="143.2" y="14.3" z="9.6" />
   <position x="137.2" y="14.2" z="9.8" />
  </waypoints>
  <scenarios>
   <scenario name="OilSpill_1" type="OilSpill">
    <trigger_point x="233.2" y="15.8" z="5.1" yaw="-179.0" />
    <direction value="left" />
    <distance value="46" />
    <speed value="35" />
    <frequency from="99" to="232" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="99" precipitation="85" fog_density="10" sun_altitude_angle="16" sun_azimuth_angle="256" precipitation_deposits="66" wetness="66" wind_intensity="86" />
  </weathers>
 </route>
 <route id="test-tail-0-0118" town="Town15">
  <waypoints>
   <position x="489.5" y="-156.9" z="142.7" />
   <position x="474.3" y="-169.9" z="143.8" />
   <position x="459.1" y="-182.9" z="145.0" />
   <position x="443.9" y="-195.9" z="146.2" />
   <position x="428.0" y="-209.6" z="147.4" />
  </waypoints>
  <scenarios>
   <scenario name="StrayCattle_1" type="StrayCattle">
    <trigger_point x="481.9" y="-163.4" z="143.3" yaw="-139.4" />
    <direction value="right" />
    <distance value="40" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="16" precipitation="0" fog_density="0" sun_altitude_angle="77" sun_azimuth_angle="291" precipitation_deposits="0" wetness="0" wind_intensity="6" />
  </weathers>
 </route>
 <route id="test-tail-0-0119" town="Town04">
  <waypoints>
   <position x="-55.2" y="-211.4" z="0.0" />
   <position x="-68.2" y="-196.5" z="0.0" />
   <position x="-81.8" y="-182.3" z="0.0" />
   <position x="-96.3" y="-168.9" z="0.0" />
   <position x="-111.5" y="-156.4" z="0.0" />
   <position x="-126.6" y="-145.4" z="0.0" />
  </waypoints>
  <scenarios>
   <scenario name="OfficerStop_1" type="OfficerStop">
    <trigger_point x="-62.9" y="-202.4" z="0.0" yaw="130.9" />
    <direction value="right" />
    <distance value="44" />
   </scenario>
  </scenarios>
  <weathers>
   <weather route_percentage="0" cloudiness="44" precipitation="0" fog_density="1" sun_altitude_angle="80" sun_azimuth_angle="0" precipitation_deposits="77" wetness="77" wind_intensity="54" />
  </weathers>
 </route>
</routes>
