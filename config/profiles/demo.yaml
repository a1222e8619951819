# What `make demo` drives with. Its route needs neither detector, so their 780 MB are not downloaded.
format_version: 1

tools: {detector: null, open_detector: null}
