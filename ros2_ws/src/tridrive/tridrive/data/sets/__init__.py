"""Any data as scenes of one record type, for labelling, training the coordinator and open-loop evaluation."""
